#include "solver/graph/plumb_lines.h"

namespace popsmith {

PlumbLines::PlumbLines(const Board& board)
    : width_(board.geometry().width()), plumb_(board.geometry().slotCount()) {
    const Slot secondRow = board.geometry().slotOf({1, 0});
    for (Slot slot = 0; slot < std::ssize(plumb_); ++slot) {
        plumb_[slot] = isFilled(board[slot]) && (slot < secondRow || isHeld(slot));
    }
}

void PlumbLines::cut(std::span<const Slot> removed) {
    for (std::vector<Slot> lost(removed.begin(), removed.end()); !lost.empty();) {
        const Slot slot = lost.back();
        lost.pop_back();
        plumb_[slot] = false;
        for (const Slot below : {slot + width_, slot + width_ + 1}) {
            if (plumb_[below] && !isHeld(below)) {
                lost.push_back(below);
            }
        }
    }
}

} // namespace popsmith
