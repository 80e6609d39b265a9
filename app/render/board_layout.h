#pragma once

#include "model/level/geometry.h"

#include <QRect>

#include <optional>

namespace popsmith {

/// Where the cells of a board lie in a picture whose top left corner is the board's.
class BoardLayout {
public:
    BoardLayout(const Geometry& geometry, int cellSize);

    /// The largest cell with which the whole board fits into `room`; it may be 0.
    static int cellSizeToFit(const Geometry& geometry, QSize room);

    int cellSize() const { return cellSize_; }
    QSize size() const;
    QRect rectOf(Cell cell) const;
    std::optional<Cell> cellAt(QPoint point) const;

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
