#include "../columns.h"

#include <iostream>

namespace {

constexpr int minGroup = 2;

struct Choice {
    int x;
    int y;
    int size;
};

/// Scanning from the left and from the bottom meets the cell that names each group first.
Choice largestGroup(Columns columns) {
    Choice best{0, 0, 0};
    for (int x = 0; x < static_cast<int>(columns.size()); ++x) {
        for (int y = 0; y < static_cast<int>(columns[x].size()); ++y) {
            const int size = columns[x][y] == gone ? 0 : takeGroup(columns, x, y);
            if (size > best.size) {
                best = {x, y, size};
            }
        }
    }
    return best;
}

void play(Columns columns) {
    int score = 0;
    int left = 150;
    int move = 0;
    for (Choice best = largestGroup(columns); best.size >= minGroup; best = largestGroup(columns)) {
        const int points = (best.size - 2) * (best.size - 2);
        std::cout << "Move " << ++move << " at (" << best.y + 1 << ',' << best.x + 1
                  << "): removed " << best.size << " balls of color " << columns[best.x][best.y]
                  << ", got " << points << " points.\n";
        score += points;
        left -= takeGroup(columns, best.x, best.y);
        settle(columns);
    }
    std::cout << "Final score: " << score + (left == 0 ? 1000 : 0) << ", with " << left
              << " balls remaining.\n";
}

} // namespace

int main() {
    int games = 0;
    std::cin >> games;
    for (int game = 1; game <= games; ++game) {
        Columns columns(15, std::string(10, gone));
        for (int y = 9; y >= 0; --y) {
            for (std::string& column : columns) {
                std::cin >> column[y];
            }
        }
        std::cout << (game > 1 ? "\n" : "") << "Game " << game << ":\n\n";
        play(columns);
    }
}
