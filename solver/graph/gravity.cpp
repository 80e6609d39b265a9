#include "solver/graph/gravity.h"

#include "solver/graph/connectivity.h"

#include <algorithm>
#include <iterator>

namespace popsmith {

void settleColumns(Board& board, int first, int last) {
    const Geometry& geometry = board.geometry();
    const int height = geometry.height();
    const auto top = [&](int col) { return board.storage().begin() + geometry.slotOf({0, col}); };
    for (int col = last; col >= first; --col) {
        const auto floor = std::make_reverse_iterator(top(col) + height);
        const auto summit = std::remove(floor, floor + height, Colour::none);
        std::fill(summit, floor + height, Colour::none);
        if (summit == floor) {
            const int rightmost = geometry.width() - 1;
            std::copy(top(col + 1), top(rightmost + 1), top(col));
            std::fill_n(top(rightmost), height, Colour::none);
        }
    }
}

Board atRest(Board board) {
    if (board.geometry().grid() == Grid::square) {
        settleColumns(board, 0, board.geometry().width() - 1);
    } else {
        for (const Slot slot : Connectivity().floating(board)) {
            board[slot] = Colour::none;
        }
    }
    return board;
}

} // namespace popsmith
