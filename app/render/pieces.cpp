#include "app/render/pieces.h"

#include "app/render/swatches.h"
#include "app/render/symbols.h"

#include <QRadialGradient>

namespace popsmith {
namespace {

QPainterPath symbolAt(Colour colour, QPointF centre, qreal reach) {
    return QTransform(reach, 0, 0, reach, centre.x(), centre.y()).map(symbolOf(colour));
}

void paintBubble(QPainter& painter, const QRectF& rect, const QColor& paint) {
    const qreal size = rect.width();
    QRadialGradient shading(rect.topLeft() + QPointF(0.38, 0.32) * size, 0.68 * size);
    shading.setStops({{0, paint.lighter(130)}, {0.55, paint}, {1, paint.darker(160)}});
    painter.fillPath(outlineOf(Grid::hex, rect), shading);
    QPainterPath glint;
    glint.addEllipse(rect.topLeft() + QPointF(0.32, 0.22) * size, 0.1 * size, 0.06 * size);
    painter.fillPath(glint, QColor(255, 255, 255, 170));
}

void paintTile(QPainter& painter, const QRectF& rect, const QColor& paint) {
    QLinearGradient shading(rect.topLeft(), rect.bottomLeft());
    shading.setStops({{0, paint.lighter(104)}, {1, paint.darker(135)}});
    painter.fillPath(outlineOf(Grid::square, rect), shading);
    const qreal size = rect.width();
    const QPainterPath star =
        symbolAt(colourAt(0), rect.center() + QPointF(0, 0.03 * size), 0.39 * size);
    painter.fillPath(star.translated(0, 0.03 * size), QColor(0, 0, 0, 45));
    painter.fillPath(star, paint.lighter(128));
}

} // namespace

QColor paintOf(Colour colour) {
    if (!isFilled(colour)) {
        return {0x29, 0x2E, 0x40};
    }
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
    const QColor paint = paintOf(colour);
    if (!isFilled(colour)) {
        painter.fillPath(outlineOf(grid, rect), paint);
        return;
    }
    (grid == Grid::hex ? paintBubble : paintTile)(painter, rect, paint);
    const qreal size = rect.width();
    const QPointF centre = rect.center() + QPointF(0, grid == Grid::hex ? 0 : 0.03 * size);
    const bool isDark = qGray(paint.rgb()) < 95;
    painter.fillPath(symbolAt(colour, centre, (size < 28 ? 0.22 : 0.17) * size),
                     isDark ? QColor(255, 255, 255, 220) : paint.darker(260));
}

QImage pieceImage(Grid grid, Colour colour, int size) {
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintPiece(painter, image.rect(), grid, colour);
    return image;
}

} // namespace popsmith
