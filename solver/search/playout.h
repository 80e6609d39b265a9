#pragma once

#include "solver/search/run.h"

namespace popsmith {

/// Plays one quick game on the referee, by rules of thumb, at any board size, and reports it if
/// it beats `run.toBeat`. Returns its merit; `noMerit` if it was stopped, lost or is no answer.
Merit runPlayout(Run& run);

} // namespace popsmith
