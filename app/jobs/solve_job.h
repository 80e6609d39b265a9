#pragma once

#include "solver/design/check.h"

namespace popsmith {

/// The level's own problems, and the unknown keys of the pack that holds it: a rule that was put
/// there by mistake would otherwise be ignored in silence.
std::vector<Problem> problemsInPack(const Level& level, const Annotations& pack);

Solution solveInPack(const Level& level, const Annotations& pack, const SolveOptions& options,
                     const SolveObserver& observer);

Check checkInPack(const Level& level, const Annotations& pack, const SolveOptions& options,
                  const SolveObserver& observer);

/// The level's stored solution if that holds, and otherwise the solver's line on a fixed budget, so
/// always the same one. It is a best try if the level cannot be won, and empty if there is none.
Line lineToShow(const Level& level, const SolveObserver& observer);

} // namespace popsmith
