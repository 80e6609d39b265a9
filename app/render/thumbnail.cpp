#include "app/render/thumbnail.h"

#include "app/render/board_layout.h"
#include "app/render/pieces.h"

namespace popsmith {

QImage thumbnail(const Board& board, int size) {
    const Geometry& geometry = board.geometry();
    QImage picture(size, size, QImage::Format_RGB32);
    picture.fill(fieldColour);
    const BoardLayout layout(geometry, 16);
    const qreal scale = 0.9 * size / std::max(layout.size().width(), layout.size().height());
    const QSizeF spare = (QSizeF(size, size) - layout.size() * scale) / 2;
    if (scale * layout.cellSize() >= 3) {
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform({scale, 0, 0, scale, spare.width(), spare.height()});
        geometry.forEachCell([&](Cell cell) {
            painter.fillPath(outlineOf(geometry.grid(), layout.rectOf(cell)), paintOf(board[cell]));
        });
        return picture;
    }
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const Cell cell =
                layout.cellNear(QPointF(x - spare.width(), y - spare.height()) / scale);
            if (geometry.contains(cell)) {
                picture.setPixel(x, y, paintOf(board[cell]).rgb());
            }
        }
    }
    return picture;
}

} // namespace popsmith
