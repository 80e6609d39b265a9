#pragma once

#include "model/level/colour.h"
#include "model/level/geometry.h"

#include <QColor>
#include <QImage>
#include <QPainter>
#include <QPainterPath>

namespace popsmith {

/// What boards are drawn on, in any theme.
inline constexpr QColor fieldColour(0x1C, 0x21, 0x33);

/// For `Colour::none`, that of an empty socket.
QColor paintOf(Colour colour);

/// The edge of a piece that fills `rect`: a circle on hex, a rounded tile on square.
QPainterPath outlineOf(Grid grid, const QRectF& rect);

/// Draws a bubble on hex or a star tile on square, with its symbol; for `Colour::none`, a socket.
void paintPiece(QPainter& painter, const QRectF& rect, Grid grid, Colour colour);

/// One piece on a clear square, `size` device pixels a side.
QImage pieceImage(Grid grid, Colour colour, int size);

} // namespace popsmith
