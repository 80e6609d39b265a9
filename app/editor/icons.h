#pragma once

#include "model/level/colour.h"
#include "model/level/geometry.h"

#include <QIcon>

namespace popsmith {

// Icons are drawn, so that they show on a system with no icon theme.

QIcon pieceIcon(Grid grid, Colour colour);
/// A piece that bears its letter, which is how queues and moves name it.
QIcon letteredIcon(Grid grid, Colour colour);
QIcon brushIcon(const QColor& ink);
QIcon eraserIcon(const QColor& ink);

} // namespace popsmith
