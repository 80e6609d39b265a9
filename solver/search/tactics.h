#pragma once

#include "solver/search/network.h"
#include "solver/search/puzzle.h"

#include <cstdint>
#include <vector>

namespace popsmith {

/// Which positions compete with each other in a beam.
enum class Layering : std::uint8_t { byCellsLeft, byMovesMade };

/// A network, and the rank gained for each point of its two forecasts.
struct Advice {
    Specialty specialty;
    float points;
    float ending;
};

/// One way to rank positions. Tactics steer a search, and never change what it may prove.
struct Tactic {
    Layering layering = Layering::byCellsLeft;
    /// The colour that `collapse` saves for one large group; `none` to save none.
    Colour hoard = Colour::none;
    /// Rank gained for a point, lost for a move, and lost for a board that is hard to clear.
    float perPoint = 0;
    float perMove = 0;
    float tidiness = 1;
    /// For `collapse` boards that a network can read; otherwise a formula ranks them.
    std::optional<Advice> advice;
};

/// The tactics worth trying, the most promising first.
std::vector<Tactic> tacticsFor(const Puzzle& puzzle);

} // namespace popsmith
