#pragma once

#include "solver/search/scoreboard.h"

namespace popsmith {

/// Spends the options' time or nodes on rounds of ever larger runs, which post their lines to
/// `scoreboard`. Returns the nodes searched.
std::int64_t search(const Puzzle& puzzle, const SolveOptions& options, Scoreboard& scoreboard);

} // namespace popsmith
