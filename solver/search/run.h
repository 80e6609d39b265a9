#pragma once

#include "solver/graph/referee.h"
#include "solver/search/allowance.h"
#include "solver/search/tactics.h"

#include <functional>

namespace popsmith {

/// A whole game, and what the search that found it says it comes to.
struct Finding {
    Line line;
    Score score = 0;
    Merit merit = noMerit;
};

/// One attempt at a puzzle, by a beam or by playouts.
struct Run {
    const Puzzle& puzzle;
    Tactic tactic;
    std::uint64_t seed;
    /// What the run paces itself to spend.
    Allowance allowance;
    /// Only a line with more merit is of interest.
    Merit toBeat;
    /// Polled often, from any thread.
    std::function<bool()> mustStop;
    std::function<void(Finding)> onFinding;
};

} // namespace popsmith
