#pragma once

#include "model/level/geometry.h"

#include <functional>
#include <vector>

namespace popsmith {

/// Says whether the flying bubble is stopped by what `touched` holds. If it is, it lands on
/// `landing`, which may lie off the board.
using ContactTest = std::function<bool(Cell touched, Cell landing)>;

/// Flies a shot by Frozen Bubble's geometry through a hex field `depth` rows deep, and returns
/// where it lands: at the first contact that `stops` it, else at the ceiling. Rows from
/// `rowsInUse` down are taken to be empty, and are not asked about.
Cell flyShot(const Geometry& geometry, int depth, int rowsInUse, int angle,
             const ContactTest& stops);

/// A place in a hex field: `x` in cells and `y` in rows, from the centre of the first cell.
struct FieldPoint {
    double x;
    double y;
};

FieldPoint muzzleOf(const Geometry& geometry, int depth);
/// The angle that points most nearly at `target`.
int angleToward(const Geometry& geometry, int depth, FieldPoint target);
/// The muzzle, each bounce off a wall, and the centre of `landing`.
std::vector<FieldPoint> flightPath(const Geometry& geometry, int depth, int angle, Cell landing);

} // namespace popsmith
