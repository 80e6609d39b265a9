#pragma once

#include "solver/search/space.h"

#include <cstdint>
#include <span>
#include <vector>

namespace popsmith {

/// A position that competes for a place in a layer.
struct Contender {
    float rank;
    std::uint32_t index;
};

/// Leaves the `width` best contenders, once each has been charged for the better ones that share
/// its traits. Without that charge a beam fills with variations of one doomed ancestor.
void keepVariedBest(std::vector<Contender>& contenders, std::span<const Traits> traits,
                    std::size_t width, float variety);

} // namespace popsmith
