#pragma once

#include "solver/search/network.h"

namespace popsmith {

/// A file of resources/networks, which the build compiles in: one signed byte a weight.
using StoredWeights = std::array<std::uint8_t, Network::size>;

extern const StoredWeights scoringWeights;
extern const StoredWeights clearingWeights;

} // namespace popsmith
