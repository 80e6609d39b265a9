#pragma once

#include "solver/search/solve.h"

namespace popsmith {

/// Looks, for about `seconds`, for small changes that make a level winnable: the fewest repaints
/// that it finds, then a change of queue, of limit and of target. Each level that it returns has
/// the solution that shows it. An invalid board is first brought to rest.
std::vector<Level> findRepairs(const Level& level, double seconds,
                               const SolveObserver& observer = {});

} // namespace popsmith
