#include "../columns.h"

#include <iostream>

namespace {

constexpr int minGroup = 2;
constexpr bool rowOneIsAtTheTop = true;

void click(Columns& columns, int x, int y) {
    if (x >= static_cast<int>(columns.size()) || y >= static_cast<int>(columns[x].size())) {
        std::cout << "empty!\n";
        return;
    }
    Columns after = columns;
    const int removed = takeGroup(after, x, y);
    if (removed < minGroup) {
        std::cout << "only one!\n";
        return;
    }
    settle(after);
    columns = after;
    std::cout << removed << '\n';
}

} // namespace

int main() {
    int side = 0;
    int clicks = 0;
    while (std::cin >> side >> clicks) {
        Columns columns(side, std::string(side, gone));
        for (int y = side - 1; y >= 0; --y) {
            for (std::string& column : columns) {
                std::cin >> column[y];
            }
        }
        for (int row = 0, col = 0; clicks > 0 && std::cin >> row >> col; --clicks) {
            click(columns, col - 1, rowOneIsAtTheTop ? side - row : row - 1);
        }
    }
}
