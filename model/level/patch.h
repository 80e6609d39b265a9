#pragma once

#include "model/level/board.h"

#include <cstdint>

namespace popsmith {

struct Piece {
    Cell cell;
    Colour colour;

    bool operator==(const Piece&) const = default;
};

/// Pieces apart from any board; their cells may be anywhere. `Colour::none` erases.
using Patch = std::vector<Piece>;

enum class Flip : std::uint8_t { horizontal, vertical };

Patch patchOf(const Board& board, std::span<const Cell> cells);
Patch patchOf(std::span<const Cell> cells, Colour colour);
std::vector<Cell> cellsOf(const Patch& patch);
Patch withoutEmpties(Patch patch);
/// All that is on the board.
Patch piecesOn(const Board& board);
/// Those pieces that are off the board are left out.
void put(const Patch& patch, Board& board);

// These two keep the order of the pieces, and on hex the shape, whatever rows it comes to lie on.
Patch moved(Grid grid, Patch patch, Cell from, Cell to);
Patch flipped(Grid grid, Patch patch, Flip flip);

/// In reading order, among those that both boards have.
std::vector<Cell> cellsChanged(const Board& before, const Board& after);

/// A cell in the middle of a patch that is not empty.
Cell middleOf(Grid grid, const Patch& patch);
/// The smallest board that holds a patch that is not empty.
Board boardAround(Grid grid, const Patch& patch);

/// The result of an edit that may push pieces off the board.
struct Reshaped {
    Board board;
    /// Where those pieces were.
    std::vector<Cell> lost;
};

/// Lifts `before` from the board and puts it down as `after`, over what is there.
Reshaped relocated(Board board, const Patch& before, const Patch& after);

/// Which side of a board stays put when its size changes.
enum class Side : std::uint8_t { start, middle, end };

/// The same pieces on another size or grid.
Reshaped resized(const Board& board, const Geometry& geometry, Side across = Side::start,
                 Side down = Side::start);

} // namespace popsmith
