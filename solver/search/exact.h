#pragma once

#include "solver/search/outlook_table.h"
#include "solver/search/run.h"

namespace popsmith {

/// Tries every line that might beat `run.toBeat`, depth first, until the allowance is spent.
/// Returns the share of the game tree that it got through, which is 1 only if that is a proof.
///
/// `table` carries the work from run to run, and between runs on other threads.
double runExact(Run& run, const Space& space, OutlookTable& table);

} // namespace popsmith
