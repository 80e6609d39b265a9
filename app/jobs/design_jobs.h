#pragma once

#include "solver/design/analysis.h"
#include "solver/design/check.h"

namespace popsmith {

// These work through the levels at `indices` on all cores. After a cancel, those that were not
// finished have nothing.

/// Each level gets up to `seconds`. Duplicates are looked for in the whole pack.
std::vector<std::optional<Check>> checkPack(const Pack& pack, const std::vector<int>& indices,
                                            double seconds, const SolveObserver& observer);

/// Hands on each analysis, with its level's index, in order and one at a time.
void analysePack(const Pack& pack, const std::vector<int>& indices, std::uint64_t seed,
                 const SolveObserver& observer,
                 const std::function<void(int, const Analysis&)>& take);

Problem duplicateOf(int index);

} // namespace popsmith
