#pragma once

#include "model/level/level.h"

#include <QPainter>

#include <functional>

namespace popsmith {

/// Something to draw. One with text needs a `QGuiApplication`.
struct Picture {
    QSize size;
    /// Takes the pixel ratio of a `BoardPainter`.
    std::function<void(QPainter&, qreal)> paint;

    std::string png() const;
    std::string svg() const;
};

/// About `side` pixels along its longer side, or less.
Picture pictureOf(const Board& board, int side = 1600);
/// A sheet with the board before each move, and at the end. Throws `InputError` if that is huge.
Picture pictureOfLine(const Level& level, const Line& line);
/// The 26 pieces in a row, on a clear ground.
Picture pictureOfTiles(Grid grid, int size);

} // namespace popsmith
