#include "app/render/board_layout.h"

namespace popsmith {

BoardLayout::BoardLayout(const Geometry& geometry, int cellSize)
    : geometry_(geometry), cellSize_(cellSize),
      // Bubbles nest: 7/8 is the pitch of the launcher's own geometry.
      rowPitch_(geometry.grid() == Grid::hex ? (cellSize * 7 + 4) / 8 : cellSize) {}

int BoardLayout::cellSizeToFit(const Geometry& geometry, QSize room) {
    int size = std::max(0, room.width() / geometry.width());
    while (size > 0 && BoardLayout(geometry, size).size().height() > room.height()) {
        --size;
    }
    return size;
}

QSize BoardLayout::size() const {
    return {geometry_.width() * cellSize_, (geometry_.height() - 1) * rowPitch_ + cellSize_};
}

QRect BoardLayout::rectOf(Cell cell) const {
    const int indent = geometry_.rowLength(cell.row) < geometry_.width() ? cellSize_ / 2 : 0;
    return {cell.col * cellSize_ + indent, cell.row * rowPitch_, cellSize_, cellSize_};
}

std::optional<Cell> BoardLayout::cellAt(QPoint point) const {
    // Hex rows overlap, so the nearer centre decides.
    const auto distanceTo = [&](Cell cell) {
        const QPoint offset = rectOf(cell).center() - point;
        return QPoint::dotProduct(offset, offset);
    };
    std::optional<Cell> nearest;
    forEachCellIn(QRect(point, point), [&](Cell cell) {
        if (rectOf(cell).contains(point) && (!nearest || distanceTo(cell) < distanceTo(*nearest))) {
            nearest = cell;
        }
    });
    return nearest;
}

} // namespace popsmith
