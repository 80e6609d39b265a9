// Bursts the shot's group, and counts what no longer hangs from the top row.
#include <array>
#include <cstdio>
#include <vector>

namespace {

constexpr int maxSide = 100;
constexpr int minGroup = 3;

int height;
int width;
std::array<std::array<char, maxSide + 1>, maxSide> board;

/// Empties the bubbles joined to a cell, of one colour or, for 0, of any; returns their number.
int flood(int startRow, int startCol, char colour) {
    std::vector<std::pair<int, int>> found;
    const auto visit = [&](int row, int col) {
        if (row >= 0 && row < height && col >= 0 && col < width - row % 2 &&
            board[row][col] != 'E' && (colour == 0 || board[row][col] == colour)) {
            board[row][col] = 'E';
            found.emplace_back(row, col);
        }
    };
    visit(startRow, startCol);
    std::size_t next = 0;
    while (next < found.size()) {
        const int row = found[next].first;
        const int col = found[next++].second;
        const int diagonal = row % 2 == 0 ? col - 1 : col + 1;
        for (const int step : {-1, 1}) {
            visit(row, col + step);
            visit(row + step, col);
            visit(row + step, diagonal);
        }
    }
    return static_cast<int>(found.size());
}

} // namespace

int main() {
    int shotRow = 0;
    int shotCol = 0;
    while (std::scanf("%d %d %d %d", &height, &width, &shotRow, &shotCol) == 4) {
        int bubbles = 0;
        for (int row = 0; row < height && std::scanf("%100s", board[row].data()) == 1; ++row) {
            for (int col = 0; col < width - row % 2; ++col) {
                bubbles += board[row][col] != 'E' ? 1 : 0;
            }
        }
        if (flood(shotRow - 1, shotCol - 1, board[shotRow - 1][shotCol - 1]) < minGroup) {
            std::puts("0");
            continue;
        }
        for (int col = 0; col < width; ++col) {
            bubbles -= flood(0, col, 0);
        }
        std::printf("%d\n", bubbles);
    }
}
