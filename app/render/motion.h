#pragma once

#include "app/render/board_painter.h"

namespace popsmith {

/// One move as a short film: a shot flies, a group bursts, and the rest drops or slides.
struct Motion {
    struct Slide {
        Piece piece;
        Cell to;
    };

    /// The pieces that stay where they are.
    Board still;
    int depth;
    /// In the places of `BoardLayout`.
    QPolygonF flight;
    std::optional<Piece> shot;
    Patch bursting;
    Patch dropping;
    std::vector<Slide> sliding;

    int milliseconds() const;
    void paint(QPainter& painter, BoardPainter& pieces, int elapsed, const QRect& area) const;
};

} // namespace popsmith
