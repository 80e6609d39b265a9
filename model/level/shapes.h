#pragma once

#include "model/level/geometry.h"

#include <vector>

namespace popsmith {

/// How far a cell is from the left wall, in half cells: the measure in which hex shapes are rigid.
constexpr int halvesOf(Grid grid, Cell cell) {
    return 2 * cell.col + (grid == Grid::hex ? cell.row & 1 : 0);
}

/// The cell of `row` at that distance, or half a cell to the left of it.
constexpr Cell cellAtHalves(Grid grid, int row, int halves) {
    return {row, (halves - halvesOf(grid, {row, 0})) >> 1};
}

/// The cell that is as far from the right wall as this one is from the left.
inline Cell mirrored(const Geometry& geometry, Cell cell) {
    return {cell.row, geometry.rowLength(cell.row) - 1 - cell.col};
}

// The ends of these two may lie off the board; the cells that they return do not.
std::vector<Cell> cellsOnLine(const Geometry& geometry, Cell from, Cell to);
std::vector<Cell> cellsInRectangle(const Geometry& geometry, Cell corner, Cell opposite);

std::vector<Cell> allCells(const Geometry& geometry);
/// In reading order.
std::vector<Cell> cellsAt(const Geometry& geometry, std::span<const Slot> slots);

} // namespace popsmith
