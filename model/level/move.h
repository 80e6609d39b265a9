#pragma once

#include "model/level/colour.h"
#include "model/level/geometry.h"

#include <optional>
#include <vector>

namespace popsmith {

/// A click on any cell of a group, or a shot that lands on `cell`.
struct Move {
    static constexpr int maxAngle = 49;
    static constexpr int angleCount = 2 * maxAngle + 1;

    /// Counts through the angles from the straightest: 0, -1, 1, -2 and so on.
    static constexpr int angleOfTurn(int turn) {
        return turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2;
    }

    Cell cell;
    std::optional<Colour> colour;
    std::optional<int> angle;

    bool operator==(const Move&) const = default;
};

using Line = std::vector<Move>;

/// The queue that a line of spelt-out shots needs.
inline std::vector<Colour> coloursShotIn(const Line& line) {
    std::vector<Colour> colours;
    for (const Move& shot : line) {
        if (shot.colour) {
            colours.push_back(*shot.colour);
        }
    }
    return colours;
}

} // namespace popsmith
