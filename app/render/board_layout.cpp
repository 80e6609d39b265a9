#include "app/render/board_layout.h"

#include "model/level/shapes.h"

#include <QtMath>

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
    return {halvesOf(geometry_.grid(), cell) * cellSize_ / 2, cell.row * rowPitch_, cellSize_,
            cellSize_};
}

QRect BoardLayout::rectAround(const QRect& cells) const {
    const QRect corners =
        rectOf({cells.top(), cells.left()}) | rectOf({cells.bottom(), cells.right()});
    return corners + QMargins(cellSize_, 0, cellSize_, 0);
}

Cell BoardLayout::cellNear(QPointF point) const {
    const auto inRow = [&](int row) {
        return cellAtHalves(geometry_.grid(), row, qFloor(2 * point.x() / cellSize_));
    };
    const auto distanceTo = [&](Cell cell) {
        const QPointF offset = QRectF(rectOf(cell)).center() - point;
        return QPointF::dotProduct(offset, offset);
    };
    const int upper = qFloor((point.y() - cellSize_ / 2.0) / rowPitch_);
    return std::ranges::min(inRow(upper + 1), inRow(upper), {}, distanceTo);
}

QTransform BoardLayout::fromPlaces() const {
    return QTransform::fromTranslate(cellSize_ / 2.0, cellSize_ / 2.0).scale(cellSize_, rowPitch_);
}

} // namespace popsmith
