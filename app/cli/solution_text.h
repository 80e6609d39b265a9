#pragma once

#include "solver/search/solve.h"

#include <string>

namespace popsmith {

struct SolvedLevel {
    /// From 1.
    int number;
    const Level& level;
    SolveGoal goal;
    Solution solution;
    bool hasOpening;
};

/// For a person: the board, the verdict and the moves.
std::string asText(const SolvedLevel& solved, bool inColour);

} // namespace popsmith
