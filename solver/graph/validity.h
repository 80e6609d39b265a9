#pragma once

#include "model/level/level.h"
#include "model/level/problem.h"

#include <vector>

namespace popsmith {

/// What makes the level invalid; none for one that can be played.
std::vector<Problem> findProblems(const Level& level);

/// A problem for each unknown key of a level or a pack.
std::vector<Problem> findUnknownKeys(const Annotations& about);

} // namespace popsmith
