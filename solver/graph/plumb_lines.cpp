#include "solver/graph/plumb_lines.h"

namespace popsmith {

PlumbLines::PlumbLines(const Board& board)
    : width_(board.geometry().width()), plumb_(board.geometry().slotCount()) {
    const Geometry& geometry = board.geometry();
    for (int row = 0; row < geometry.height(); ++row) {
        // Plain pointers, and no branch, let the compiler do a row in a few vector steps.
        const Colour* cells = &board.storage()[geometry.slotOf({row, 0})];
        std::uint8_t* own = &plumb_[geometry.slotOf({row, 0})];
        const std::uint8_t* above = own - width_ - 1;
        const int fromCeiling = row == 0 ? 1 : 0;
        for (int col = 0, end = geometry.rowLength(row); col < end; ++col) {
            own[col] = (isFilled(cells[col]) ? 1 : 0) & (above[col] | above[col + 1] | fromCeiling);
        }
    }
}

void PlumbLines::cut(std::span<const Slot> removed) {
    for (std::vector<Slot> lost(removed.begin(), removed.end()); !lost.empty();) {
        const Slot slot = lost.back();
        lost.pop_back();
        plumb_[slot] = 0;
        for (const Slot below : {slot + width_, slot + width_ + 1}) {
            if (holds(below) && !isHeld(below)) {
                lost.push_back(below);
            }
        }
    }
}

} // namespace popsmith
