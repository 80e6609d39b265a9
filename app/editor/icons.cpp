#include "app/editor/icons.h"

#include "app/render/pieces.h"
#include "app/render/swatches.h"

namespace popsmith {
namespace {

constexpr int iconSize = 64;

/// A tool lying on the diagonal: a solid tip below an outlined body, drawn upright around (0, 0).
QIcon toolIcon(const QPainterPath& tip, const QRectF& body, const QColor& ink) {
    QPixmap pixmap(iconSize, iconSize);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(iconSize / 2.0, iconSize / 2.0);
    painter.rotate(45);
    painter.setPen(QPen(ink, 4));
    painter.drawRoundedRect(body, 4, 4);
    painter.fillPath(tip, ink);
    return pixmap;
}

} // namespace

QIcon pieceIcon(Grid grid, Colour colour) {
    return QPixmap::fromImage(pieceImage(grid, colour, iconSize));
}

QIcon letteredIcon(Grid grid, Colour colour) {
    QImage image = pieceImage(grid, Colour::none, iconSize);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(outlineOf(grid, image.rect()), paintOf(colour));
    QFont font;
    font.setBold(true);
    font.setPixelSize(iconSize / 2);
    painter.setFont(font);
    painter.setPen(swatchOf(colour).isLight() ? Qt::black : Qt::white);
    painter.drawText(image.rect(), Qt::AlignCenter, QChar(letterOf(colour)));
    painter.end();
    return QPixmap::fromImage(image);
}

QIcon brushIcon(const QColor& ink) {
    QPainterPath bristles({0, 36});
    bristles.cubicTo({-18, 18}, {-10, 8}, {0, 8});
    bristles.cubicTo({10, 8}, {18, 18}, {0, 36});
    return toolIcon(bristles, {-5, -34, 10, 38}, ink);
}

QIcon eraserIcon(const QColor& ink) {
    QPainterPath rubber;
    rubber.addRect(-13, 6, 26, 18);
    return toolIcon(rubber, {-13, -24, 26, 48}, ink);
}

} // namespace popsmith
