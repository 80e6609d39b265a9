#include "app/render/symbols.h"

#include <QLineF>
#include <QTransform>

#include <array>

namespace popsmith {
namespace {

QPainterPath polygon(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

/// Corners that are `outer` and `inner` from the middle in turn, the first at the top.
QPainterPath radial(int corners, qreal outer, qreal inner) {
    QPolygonF points;
    for (int corner = 0; corner < corners; ++corner) {
        points << QLineF::fromPolar(corner % 2 == 0 ? outer : inner, 90 + 360.0 * corner / corners)
                      .p2();
    }
    return polygon(points);
}

QPainterPath disc(qreal radius, qreal x = 0, qreal y = 0) {
    QPainterPath path;
    path.addEllipse({x, y}, radius, radius);
    return path;
}

QPainterPath bar(qreal halfWidth, qreal halfHeight, qreal y = 0) {
    return polygon(QRectF(-halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight));
}

QPainterPath turned(const QPainterPath& path, qreal degrees) {
    return QTransform().rotate(degrees).map(path);
}

/// Where two parts overlap, they leave a hole.
QPainterPath both(QPainterPath first, const QPainterPath& second) {
    first.addPath(second);
    return first;
}

std::array<QPainterPath, maxColours> makeSymbols() {
    const QPainterPath triangle = radial(3, 1.1, 1.1).translated(0, 0.15);
    const QPainterPath diamond = radial(4, 1.1, 0.85);
    const QPainterPath plus = bar(1, 0.3).united(bar(0.3, 1));
    const QPainterPath hourglass =
        polygon({{-0.8, -0.85}, {0.8, -0.85}, {-0.8, 0.85}, {0.8, 0.85}});
    const QPainterPath stripes = both(bar(0.85, 0.24, -0.48), bar(0.85, 0.24, 0.48));
    const QPainterPath chevron =
        polygon({{0, -0.8}, {1, 0.3}, {0.55, 0.75}, {0, 0.1}, {-0.55, 0.75}, {-1, 0.3}});
    const QPainterPath pair = both(disc(0.44, -0.56), disc(0.44, 0.56));
    return {radial(10, 1.15, 0.52),
            disc(0.75),
            triangle,
            diamond,
            plus,
            bar(0.7, 0.7),
            both(disc(0.9), disc(0.48)),
            turned(plus, 45),
            stripes,
            turned(triangle, 180),
            hourglass,
            bar(0.3, 0.95),
            chevron,
            both(bar(0.8, 0.8), bar(0.4, 0.4)),
            pair,
            bar(0.95, 0.3),
            turned(hourglass, 90),
            both(radial(4, 1.15, 1.15), radial(4, 0.55, 0.55)),
            turned(stripes, 90),
            turned(chevron, 180),
            both(both(disc(0.4, 0, -0.55), disc(0.4, -0.55, 0.42)), disc(0.4, 0.55, 0.42)),
            turned(triangle, 90),
            turned(bar(1, 0.3), -45),
            turned(pair, 90),
            turned(triangle, -90),
            turned(bar(1, 0.3), 45)};
}

} // namespace

const QPainterPath& symbolOf(Colour colour) {
    static const std::array<QPainterPath, maxColours> symbols = makeSymbols();
    return symbols[indexOf(colour)];
}

} // namespace popsmith
