#pragma once

#include "model/level/board.h"

#include <QColor>
#include <QImage>
#include <QPainter>
#include <QPainterPath>

namespace popsmith {

/// What boards are drawn on, in any theme.
inline constexpr QColor fieldColour(0x1C, 0x21, 0x33);

QColor paintOf(Colour colour);

/// The edge of a piece that fills `rect`: a circle on hex, a rounded tile on square.
QPainterPath outlineOf(Grid grid, const QRectF& rect);

/// Draws a bubble on hex or a star on square; for `Colour::none`, an empty socket.
void paintPiece(QPainter& painter, const QRectF& rect, Grid grid, Colour colour);

/// One piece on a clear square, `size` device pixels a side.
QImage pieceImage(Grid grid, Colour colour, int size);

/// The whole board, centred on a square of `size` device pixels.
QImage thumbnail(const Board& board, int size);

} // namespace popsmith
