#pragma once

#include "model/level/colour.h"
#include "model/level/geometry.h"

#include <optional>
#include <vector>

namespace popsmith {

/// A click on any cell of a group, or a shot that lands on `cell`.
struct Move {
    static constexpr int maxAngle = 49;

    Cell cell;
    std::optional<Colour> colour;
    std::optional<int> angle;

    bool operator==(const Move&) const = default;
};

using Line = std::vector<Move>;

} // namespace popsmith
