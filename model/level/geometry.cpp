#include "model/level/geometry.h"

namespace popsmith {

Geometry::Geometry(Grid grid, int width, int height) : grid_(grid), width_(width), height_(height) {
    if (grid == Grid::square) {
        steps_ = {height + 1, 1, -1, -height - 1};
    } else {
        steps_ = {width + 1, width, 1, -1, -width, -width - 1};
    }
}

Cell Geometry::cellAt(Slot slot) const {
    if (grid_ == Grid::square) {
        return {slot % (height_ + 1), slot / (height_ + 1) - 1};
    }
    const int pairOfRows = 2 * width_ + 1;
    const int offset = slot - slotOf({0, 0});
    const int row = offset / pairOfRows * 2;
    const int col = offset % pairOfRows;
    return col > width_ ? Cell{row + 1, col - width_ - 1} : Cell{row, col};
}

int Geometry::slotCount() const {
    return slotOf({height_ - 1, rowLength(height_ - 1) - 1}) + steps_.front() + 1;
}

} // namespace popsmith
