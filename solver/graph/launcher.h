#pragma once

#include "model/level/geometry.h"

#include <functional>

namespace popsmith {

/// Says whether the flying bubble is stopped by what `touched` holds. If it is, it lands on
/// `landing`, which may lie off the board.
using ContactTest = std::function<bool(Cell touched, Cell landing)>;

/// Flies a shot by Frozen Bubble's geometry through a hex field `depth` rows deep, and returns
/// where it lands: at the first contact that `stops` it, else at the ceiling. Rows from
/// `rowsInUse` down are taken to be empty, and are not asked about.
Cell flyShot(const Geometry& geometry, int depth, int rowsInUse, int angle,
             const ContactTest& stops);

} // namespace popsmith
