#pragma once

#include "model/level/geometry.h"

#include <QRect>
#include <QTransform>

namespace popsmith {

/// Where the cells of a board lie in a picture whose top left corner is the board's.
class BoardLayout {
public:
    BoardLayout(const Geometry& geometry, int cellSize);

    /// The largest cell with which the whole board fits into `room`; it may be 0.
    static int cellSizeToFit(const Geometry& geometry, QSize room);

    const Geometry& geometry() const { return geometry_; }
    int cellSize() const { return cellSize_; }
    QSize size() const;
    QRect rectOf(Cell cell) const;
    /// Around a block of cells, given as columns and rows.
    QRect rectAround(const QRect& cells) const;
    /// The cell whose centre is nearest, if the board went on for ever.
    Cell cellNear(QPointF point) const;
    /// To pixels from places: x in cells and y in rows, from the centre of the first cell.
    QTransform fromPlaces() const;

    /// Visits each cell that may show within `area`.
    template <class Visit>
    void forEachCellIn(const QRect& area, Visit visit) const {
        const int lastRow = std::min(area.bottom() / rowPitch_, geometry_.height() - 1);
        for (int row = std::max(area.top() / rowPitch_ - 1, 0); row <= lastRow; ++row) {
            const int lastCol = std::min(area.right() / cellSize_, geometry_.rowLength(row) - 1);
            for (int col = std::max(area.left() / cellSize_ - 1, 0); col <= lastCol; ++col) {
                visit(Cell{row, col});
            }
        }
    }

private:
    Geometry geometry_;
    int cellSize_;
    int rowPitch_;
};

} // namespace popsmith
