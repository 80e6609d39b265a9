#pragma once

#include "solver/search/puzzle.h"

#include <cstdint>
#include <vector>

namespace popsmith {

/// Which positions compete with each other in a beam.
enum class Layering : std::uint8_t { byCellsLeft, byMovesMade };

/// One way to rank positions. Tactics steer a search, and never change what it may prove.
struct Tactic {
    Layering layering = Layering::byCellsLeft;
    /// The colour that `collapse` saves for one large group; `none` to save none.
    Colour hoard = Colour::none;
    /// Rank gained for a point, lost for a move, and lost for a board that is hard to clear.
    float perPoint = 0;
    float perMove = 0;
    float tidiness = 1;
};

/// The tactics worth trying, the most promising first.
std::vector<Tactic> tacticsFor(const Puzzle& puzzle);

} // namespace popsmith
