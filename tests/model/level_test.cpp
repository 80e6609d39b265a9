#include "tests/support/levels.h"

#include <gtest/gtest.h>

#include <set>

namespace popsmith::test {
namespace {

std::set<Cell> neighboursOf(const Board& board, Cell cell) {
    std::set<Cell> cells;
    for (const int step : board.geometry().steps()) {
        const Slot slot = board.geometry().slotOf(cell) + step;
        if (board.storage()[slot] != Colour::wall) {
            cells.insert(board.geometry().cellAt(slot));
        }
    }
    return cells;
}

TEST(Geometry, NeighboursAreTheCellsThatTouch) {
    for (const Grid grid : {Grid::square, Grid::hex}) {
        for (int size = 0; size < 20; ++size) {
            const Board board(Geometry(grid, 2 + size % 4, 1 + size / 4));
            const Geometry& geometry = board.geometry();
            // In half cells, a hex row is set in by one.
            const auto x = [&](Cell cell) {
                return 2 * cell.col + (grid == Grid::hex ? cell.row % 2 : 0);
            };
            geometry.forEachCell([&](Cell cell) {
                std::set<Cell> touching;
                geometry.forEachCell([&](Cell other) {
                    const int across = std::abs(x(cell) - x(other));
                    const int down = std::abs(cell.row - other.row);
                    if ((down == 0 && across == 2) || (down == 1 && across < 2)) {
                        touching.insert(other);
                    }
                });
                EXPECT_EQ(neighboursOf(board, cell), touching);
            });
        }
    }
}

TEST(Scoring, PresetsGiveThePublishedPoints) {
    const auto preset = [](std::string_view name) {
        return must(valueNamed(scoringPresets, name));
    };
    EXPECT_EQ(preset("popstar").forMove(4, 0), 80);
    EXPECT_EQ(preset("popstar").forEnd(3), 1820);
    EXPECT_EQ(preset("popstar").forEnd(11), 0);
    EXPECT_EQ(preset("samegame").forMove(7, 0), 25);
    EXPECT_EQ(preset("samegame").forEnd(0), 1000);
    EXPECT_EQ(preset("samegame").forEnd(1), 0);
    EXPECT_EQ(preset("tatham1").forMove(7, 0), 36);
    EXPECT_EQ(preset("tatham2").forMove(7, 0) + preset("tatham2").forEnd(0), 25);
    EXPECT_EQ(preset("jawbreaker").forMove(7, 0), 42);
    EXPECT_EQ(preset("count").forMove(3, 4), 7);
    EXPECT_EQ(preset("bobble").forMove(3, 0), 30);
    EXPECT_EQ(preset("bobble").forMove(3, 2), 70);
    EXPECT_EQ(preset("bobble").forMove(3, 40), 30 + 1'310'720);
    EXPECT_EQ(preset("samegame").forMove(0, 0), 0);
}

TEST(Goal, AsksForAClearBoardUnlessItSaysOtherwise) {
    EXPECT_FALSE(Rules{}.isMetBy(100, 1));
    EXPECT_FALSE((Rules{.goal = Goal{.moves = 3}}.isMetBy(100, 1)));
    EXPECT_TRUE((Rules{.goal = Goal{.clear = false}}.isMetBy(0, 1)));
    EXPECT_TRUE((Rules{.goal = Goal{.score = 100}}.isMetBy(100, 1)));
    EXPECT_FALSE((Rules{.goal = Goal{.score = 100}}.isMetBy(99, 0)));
    EXPECT_FALSE((Rules{.goal = Goal{.clear = true, .score = 100}}.isMetBy(100, 1)));
}

} // namespace
} // namespace popsmith::test
