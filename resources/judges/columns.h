// A board as its columns from the left, each from the bottom up, with no gaps.
#include <algorithm>
#include <string>
#include <vector>

using Columns = std::vector<std::string>;

constexpr char gone = ' ';

/// Marks the group at a cell as gone, and returns its size.
inline int takeGroup(Columns& columns, int startX, int startY) {
    const char colour = columns[startX][startY];
    std::vector<std::pair<int, int>> found;
    const auto visit = [&](int x, int y) {
        if (x >= 0 && x < static_cast<int>(columns.size()) && y >= 0 &&
            y < static_cast<int>(columns[x].size()) && columns[x][y] == colour) {
            columns[x][y] = gone;
            found.emplace_back(x, y);
        }
    };
    visit(startX, startY);
    std::size_t next = 0;
    while (next < found.size()) {
        const int x = found[next].first;
        const int y = found[next++].second;
        for (const int step : {-1, 1}) {
            visit(x + step, y);
            visit(x, y + step);
        }
    }
    return static_cast<int>(found.size());
}

inline void settle(Columns& columns) {
    for (std::string& column : columns) {
        column.erase(std::remove(column.begin(), column.end(), gone), column.end());
    }
    columns.erase(std::remove(columns.begin(), columns.end(), ""), columns.end());
}
