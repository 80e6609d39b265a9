#pragma once

#include "solver/search/opening.h"
#include "solver/search/run.h"
#include "solver/search/space.h"

namespace popsmith {

struct BeamResult {
    /// It left out no position that might have beaten `run.toBeat` or its own findings.
    bool exhaustive = false;
    /// The most merit among the games that it finished, reported or not.
    Merit bestSeen = noMerit;
};

/// Searches layer by layer, as wide as the run's allowance and `memory` bytes permit.
BeamResult runBeam(Run& run, const Space& space, const Opening& opening, std::size_t memory);

} // namespace popsmith
