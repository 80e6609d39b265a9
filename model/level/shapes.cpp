#include "model/level/shapes.h"

#include <algorithm>
#include <cmath>

namespace popsmith {

std::vector<Cell> cellsOnLine(const Geometry& geometry, Cell from, Cell to) {
    const Grid grid = geometry.grid();
    const int down = to.row - from.row;
    const int across = halvesOf(grid, to) - halvesOf(grid, from);
    // A hex step to another row also goes half a cell sideways.
    const int sideways = std::abs(across) + (grid == Grid::hex ? std::abs(down) : 0);
    const int steps = std::max(std::abs(down), sideways / 2);
    std::vector<Cell> cells;
    for (int step = 0; step <= steps; ++step) {
        const double along = steps == 0 ? 0 : static_cast<double>(step) / steps;
        const int row = from.row + static_cast<int>(std::lround(along * down));
        const double halves = halvesOf(grid, from) + along * across;
        // Between two cells take the inner one, so that a line along a wall has no gaps.
        const double inward = halves < geometry.width() ? 1e-6 : -1e-6;
        const Cell cell{
            row, static_cast<int>(std::lround((halves - halvesOf(grid, {row, 0})) / 2 + inward))};
        if (geometry.contains(cell)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

std::vector<Cell> cellsInRectangle(const Geometry& geometry, Cell corner, Cell opposite) {
    const Grid grid = geometry.grid();
    const int left = std::min(halvesOf(grid, corner), halvesOf(grid, opposite));
    const int right = std::max({halvesOf(grid, corner), halvesOf(grid, opposite), left + 1});
    const int top = std::max(std::min(corner.row, opposite.row), 0);
    const int bottom = std::min(std::max(corner.row, opposite.row), geometry.height() - 1);
    std::vector<Cell> cells;
    for (int row = top; row <= bottom; ++row) {
        const int last = std::min(cellAtHalves(grid, row, right).col, geometry.rowLength(row) - 1);
        for (int col = std::max(cellAtHalves(grid, row, left + 1).col, 0); col <= last; ++col) {
            cells.push_back({row, col});
        }
    }
    return cells;
}

std::vector<Cell> allCells(const Geometry& geometry) {
    return cellsInRectangle(geometry, {0, 0}, {geometry.height(), geometry.width()});
}

std::vector<Cell> cellsAt(const Geometry& geometry, std::span<const Slot> slots) {
    std::vector<Cell> cells;
    cells.reserve(slots.size());
    for (const Slot slot : slots) {
        cells.push_back(geometry.cellAt(slot));
    }
    std::ranges::sort(cells);
    return cells;
}

} // namespace popsmith
