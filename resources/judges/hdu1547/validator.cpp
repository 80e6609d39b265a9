#include "../strict_input.h"

#include <string>
#include <vector>

namespace {

/// Takes away all that hangs from the top row.
void removeAnchored(std::vector<std::string>& rows) {
    std::vector<std::pair<int, int>> open;
    open.reserve(rows[0].size());
    for (int col = 0; col < static_cast<int>(rows[0].size()); ++col) {
        open.emplace_back(0, col);
    }
    while (!open.empty()) {
        const int row = open.back().first;
        const int col = open.back().second;
        open.pop_back();
        if (row < 0 || row >= static_cast<int>(rows.size()) || col < 0 ||
            col >= static_cast<int>(rows[row].size()) || rows[row][col] == 'E') {
            continue;
        }
        rows[row][col] = 'E';
        for (const int step : {-1, 1}) {
            open.emplace_back(row, col + step);
            open.emplace_back(row + step, col + row % 2 - 1);
            open.emplace_back(row + step, col + row % 2);
        }
    }
}

} // namespace

int main() {
    do {
        const int height = readNumber(2, 100, ' ');
        const int width = readNumber(2, 100, ' ');
        const int shotRow = readNumber(1, height, ' ');
        readNumber(1, width - (shotRow + 1) % 2, '\n');
        std::vector<std::string> rows(height);
        for (int row = 0; row < height; ++row) {
            for (int col = 0; col < width - row % 2; ++col) {
                rows[row] += readOneOf("abcdefghijklmnopqrstuvwxyzE");
            }
            readLineEnd();
        }
        removeAnchored(rows);
        for (const std::string& row : rows) {
            require(row.find_first_not_of('E') == std::string::npos, "no floating bubble");
        }
    } while (!isAtEnd());
    return validStatus;
}
