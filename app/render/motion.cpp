#include "app/render/motion.h"

#include <QPainterPath>

namespace popsmith {
namespace {

/// In milliseconds.
constexpr int phaseLength = 160;

} // namespace

int Motion::milliseconds() const {
    const bool shifts = std::ranges::any_of(
        sliding, [](const Slide& slide) { return slide.to.col != slide.piece.cell.col; });
    const std::array phases{!flight.isEmpty(), !bursting.empty(),
                            !sliding.empty() || !dropping.empty(), shifts || !dropping.empty()};
    return phaseLength * static_cast<int>(std::ranges::count(phases, true));
}

void Motion::paint(QPainter& painter, BoardPainter& pieces, int elapsed, const QRect& area) const {
    // Phase 0 is the flight, 1 the burst, 2 the fall and 3 the shift of columns.
    const qreal time = static_cast<qreal>(elapsed) / phaseLength + (flight.isEmpty() ? 1 : 0);
    const auto through = [&](int phase) { return std::clamp(time - phase, 0.0, 1.0); };
    const BoardLayout& layout = pieces.layout();
    const auto centreOf = [&](Cell cell) { return QRectF(layout.rectOf(cell)).center(); };
    const auto isInFlight = [&](const Piece& piece) { return time < 1 && piece == shot; };

    pieces.paintBoard(painter, still, depth, area);
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const auto& [piece, to] : sliding) {
        const QPointF from = centreOf(piece.cell);
        const QPointF way = centreOf(to) - from;
        pieces.paintPiece(painter,
                          from + QPointF(way.x() * through(3), way.y() * through(2) * through(2)),
                          piece.colour);
    }
    if (shot && time < 1) {
        QPainterPath path;
        path.addPolygon(layout.fromPlaces().map(flight));
        pieces.paintPiece(painter, path.pointAtPercent(time), shot->colour);
    } else if (shot && bursting.empty()) {
        pieces.paintPiece(painter, centreOf(shot->cell), shot->colour);
    }
    painter.setOpacity(1 - through(1));
    for (const Piece& piece : bursting) {
        if (!isInFlight(piece)) {
            pieces.paintPiece(painter, centreOf(piece.cell), piece.colour, 1 + 0.45 * through(1));
        }
    }
    const qreal fall = (through(2) + through(3)) / 2;
    painter.setOpacity(1 - fall * fall);
    for (const Piece& piece : dropping) {
        pieces.paintPiece(painter,
                          centreOf(piece.cell) + QPointF(0, 5 * layout.cellSize() * fall * fall),
                          piece.colour);
    }
    painter.restore();
}

} // namespace popsmith
