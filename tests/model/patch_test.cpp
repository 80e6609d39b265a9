#include "model/level/patch.h"
#include "model/level/shapes.h"
#include "solver/graph/keystones.h"
#include "tests/support/levels.h"
#include "tests/support/property.h"

namespace popsmith::test {
namespace {

/// The distances between all pairs, with a half cell and a row as the units.
std::vector<std::pair<int, int>> spansOf(Grid grid, const Patch& patch) {
    std::vector<std::pair<int, int>> spans;
    for (const Piece& a : patch) {
        for (const Piece& b : patch) {
            spans.emplace_back(std::abs(halvesOf(grid, a.cell) - halvesOf(grid, b.cell)),
                               std::abs(a.cell.row - b.cell.row));
        }
    }
    return spans;
}

TEST(Patch, AShapeSurvivesMovingFlippingAndTheClipboard) {
    forManySeeds([](Random& random) {
        const Board board = randomLevel(random, gameNames[random.below(2)].value, 6, 3).board;
        const Grid grid = board.geometry().grid();
        const Patch shape = piecesOn(board);
        const Patch far = moved(grid, shape, {0, 0}, {random.below(9) - 4, random.below(9) - 4});
        for (const Patch& other :
             {far, flipped(grid, far, Flip::horizontal), flipped(grid, far, Flip::vertical),
              piecesOn(boardAround(grid, far))}) {
            RC_ASSERT((spansOf(grid, other) == spansOf(grid, shape)));
        }
    });
}

TEST(Patch, AHexLineHasNoGaps) {
    forManySeeds([](Random& random) {
        Board board(Geometry(Grid::hex, 2 + random.below(9), 1 + random.below(9)));
        const std::vector<Cell> cells = allCells(board.geometry());
        const Cell from = cells[random.below(cells.size())];
        const Cell to = cells[random.below(cells.size())];
        put(patchOf(cellsOnLine(board.geometry(), from, to), colourAt(0)), board);
        RC_ASSERT(isFilled(board[from]) && isFilled(board[to]));
        RC_ASSERT(Connectivity().groups(board, 1).size() == 1U);
    });
}

TEST(Keystones, AreTheBubblesWhoseLossDropsOthers) {
    forManySeeds([](Random& random) {
        const Board board = randomLevel(random, Game::tap, 8, 2).board;
        std::vector<Slot> expected;
        for (const Piece& piece : piecesOn(board)) {
            Board without = board;
            without[piece.cell] = Colour::none;
            if (!Connectivity().floating(without).empty()) {
                expected.push_back(board.geometry().slotOf(piece.cell));
            }
        }
        RC_ASSERT(keystonesOf(board) == expected);
    });
}

} // namespace
} // namespace popsmith::test
