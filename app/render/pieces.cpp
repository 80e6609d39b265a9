#include "app/render/pieces.h"

#include "app/render/board_layout.h"
#include "app/render/swatches.h"

#include <QRadialGradient>

namespace popsmith {
namespace {

void paintBubble(QPainter& painter, const QRectF& rect, const QColor& paint) {
    const qreal size = rect.width();
    QRadialGradient shading(rect.topLeft() + QPointF(0.38, 0.32) * size, 0.68 * size);
    shading.setStops({{0, paint.lighter(135)}, {0.55, paint}, {1, paint.darker(160)}});
    painter.fillPath(outlineOf(Grid::hex, rect), shading);
    QPainterPath glint;
    glint.addEllipse(rect.topLeft() + QPointF(0.36, 0.27) * size, 0.12 * size, 0.08 * size);
    painter.fillPath(glint, QColor(255, 255, 255, 170));
}

void paintStar(QPainter& painter, const QRectF& rect, const QColor& paint) {
    QLinearGradient shading(rect.topLeft(), rect.bottomLeft());
    shading.setStops({{0, paint.lighter(108)}, {1, paint.darker(130)}});
    painter.fillPath(outlineOf(Grid::square, rect), shading);
    QPolygonF corners;
    for (int corner = 0; corner < 10; ++corner) {
        const qreal reach = (corner % 2 == 0 ? 0.35 : 0.17) * rect.width();
        corners << QLineF::fromPolar(reach, 90 + 36 * corner).p2();
    }
    QPainterPath star;
    star.addPolygon(corners.translated(rect.center() + QPointF(0, 0.02 * rect.height())));
    painter.fillPath(star.translated(0, 0.035 * rect.height()), QColor(0, 0, 0, 55));
    painter.fillPath(star, paint.lighter(150));
}

} // namespace

QColor paintOf(Colour colour) {
    const Swatch swatch = swatchOf(colour);
    return {swatch.red, swatch.green, swatch.blue};
}

QPainterPath outlineOf(Grid grid, const QRectF& rect) {
    const qreal gap = rect.width() * 0.03;
    const QRectF body = rect.adjusted(gap, gap, -gap, -gap);
    QPainterPath outline;
    if (grid == Grid::hex) {
        outline.addEllipse(body);
    } else {
        outline.addRoundedRect(body, 30, 30, Qt::RelativeSize);
    }
    return outline;
}

void paintPiece(QPainter& painter, const QRectF& rect, Grid grid, Colour colour) {
    painter.setRenderHint(QPainter::Antialiasing);
    if (!isFilled(colour)) {
        painter.fillPath(outlineOf(grid, rect), QColor(255, 255, 255, 14));
    } else if (grid == Grid::hex) {
        paintBubble(painter, rect, paintOf(colour));
    } else {
        paintStar(painter, rect, paintOf(colour));
    }
}

QImage pieceImage(Grid grid, Colour colour, int size) {
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintPiece(painter, image.rect(), grid, colour);
    return image;
}

QImage thumbnail(const Board& board, int size) {
    const Geometry& geometry = board.geometry();
    const QSize room = QSize(size, size) * 0.9;
    const BoardLayout layout(geometry, std::max(1, BoardLayout::cellSizeToFit(geometry, room * 2)));
    QImage picture(layout.size(), QImage::Format_RGB32);
    picture.fill(fieldColour);
    QPainter painter(&picture);
    geometry.forEachCell([&](Cell cell) {
        if (layout.cellSize() >= 5) {
            paintPiece(painter, layout.rectOf(cell), geometry.grid(), board[cell]);
        } else if (isFilled(board[cell])) {
            painter.fillRect(layout.rectOf(cell), paintOf(board[cell]));
        }
    });
    painter.end();

    const QImage small = picture.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QImage framed(size, size, QImage::Format_RGB32);
    framed.fill(fieldColour);
    QPainter(&framed).drawImage((size - small.width()) / 2, (size - small.height()) / 2, small);
    return framed;
}

} // namespace popsmith
