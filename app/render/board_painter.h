#pragma once

#include "app/render/board_layout.h"
#include "app/render/overlay.h"

#include <QPainter>

#include <array>

namespace popsmith {

/// Draws boards of one layout, with the origin at the board's top left corner.
class BoardPainter {
public:
    /// As `pixelRatio`: draw shapes and no images, as a vector file wants.
    static constexpr qreal vector = 0;

    BoardPainter(const BoardLayout& layout, qreal pixelRatio)
        : layout_(layout), pixelRatio_(pixelRatio) {}

    const BoardLayout& layout() const { return layout_; }
    qreal pixelRatio() const { return pixelRatio_; }

    /// The cells within `area`. Rows from `depth` down are out of play.
    void paintBoard(QPainter& painter, const Board& board, int depth, const QRect& area);
    void paintOverlay(QPainter& painter, const Overlay& overlay, const QRect& area);
    void paintPiece(QPainter& painter, QPointF centre, Colour colour, qreal scale = 1);

    /// A rectangle outside which the two look the same.
    QRect difference(const Overlay& first, const Overlay& second) const;

private:
    /// Pieces this small are plain squares.
    bool isFlat() const { return layout_.cellSize() * std::max(pixelRatio_, 1.0) < 7; }
    void paintCell(QPainter& painter, const QRect& rect, Colour colour);
    void paintMark(QPainter& painter, const QRect& rect, Mark mark);
    void paintCaption(QPainter& painter, const Caption& caption) const;
    void paintAim(QPainter& painter, const Overlay& overlay);
    const QImage& sprite(Colour colour);

    BoardLayout layout_;
    qreal pixelRatio_;
    std::array<QImage, maxColours + 1> sprites_;
    std::array<QImage, static_cast<int>(Mark::joinedRight)> markSprites_;
};

} // namespace popsmith
