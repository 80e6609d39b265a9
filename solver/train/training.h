#pragma once

#include "solver/search/network.h"

#include <cstdint>
#include <memory>

namespace popsmith {

/// Trains a network from nothing on `games` random boards, and logs to standard error.
std::unique_ptr<Network> train(Specialty specialty, int games, std::uint64_t seed);

} // namespace popsmith
