#pragma once

#include "model/level/level.h"

namespace popsmith {

/// Equal for levels that are one puzzle: alike but for the names of their colours and, where that
/// changes nothing, a mirror. The launcher rounds to the right, so it has no mirror.
std::string fingerprintOf(const Level& level);

/// For each level, the index of the first that is the same puzzle, which may be its own.
std::vector<int> firstTwins(std::span<const Level> levels);

} // namespace popsmith
