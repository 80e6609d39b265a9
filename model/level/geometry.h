#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <span>

namespace popsmith {

enum class Grid : std::uint8_t { square, hex };

/// A place on a board, from 0 at the top left. Files and people count from 1.
struct Cell {
    int row = 0;
    int col = 0;

    auto operator<=>(const Cell&) const = default;
};

/// An index into a board's storage: a cell, or a piece of the wall around the cells.
using Slot = int;

/// The shape of a board, and how its cells map to slots.
///
/// Wall slots frame the cells so that every neighbour is a fixed step away and needs no bounds
/// check. A square board is stored by columns, as its cells fall; a hex board by rows.
class Geometry {
public:
    static constexpr int maxSide = 500;

    Geometry(Grid grid, int width, int height);

    /// A hex board needs two columns, or its short rows would have no cells.
    static constexpr int minWidth(Grid grid) { return grid == Grid::hex ? 2 : 1; }

    Grid grid() const { return grid_; }
    int width() const { return width_; }
    int height() const { return height_; }
    int rowLength(int row) const { return grid_ == Grid::hex ? width_ - row % 2 : width_; }
    int cellCount() const { return width_ * height_ - (grid_ == Grid::hex ? height_ / 2 : 0); }

    bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < height_ && cell.col >= 0 &&
               cell.col < rowLength(cell.row);
    }

    Slot slotOf(Cell cell) const {
        if (grid_ == Grid::square) {
            return (cell.col + 1) * (height_ + 1) + cell.row;
        }
        return (cell.row + 1) * width_ + (cell.row + 1) / 2 + 1 + cell.col;
    }

    Cell cellAt(Slot slot) const;
    int slotCount() const;

    /// What to add to a slot to reach each neighbour, from the last in storage to the first.
    std::span<const int> steps() const { return {steps_.data(), grid_ == Grid::hex ? 6U : 4U}; }

    /// Visits the cells in reading order.
    template <class Visit>
    void forEachCell(Visit visit) const {
        for (int row = 0; row < height_; ++row) {
            for (int col = 0, end = rowLength(row); col < end; ++col) {
                visit(Cell{row, col});
            }
        }
    }

    bool operator==(const Geometry&) const = default;

private:
    Grid grid_;
    int width_;
    int height_;
    std::array<int, 6> steps_{};
};

} // namespace popsmith
