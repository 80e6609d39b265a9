#pragma once

#include "model/level/colour.h"

#include <QPainterPath>

namespace popsmith {

/// The shape that tells a colour apart without its hue. It reaches about 1 from the origin.
const QPainterPath& symbolOf(Colour colour);

} // namespace popsmith
