#pragma once

#include "model/level/input_error.h"
#include "model/level/level.h"

namespace popsmith {

// Each throws `InputError` if a level is not as a format needs it.

inline void requireGame(const Level& level, bool isHeld) {
    if (!isHeld) {
        throw InputError(Fault::cannotHoldGame, {},
                         {std::string(nameOf(gameNames, level.rules.game))});
    }
}

/// `needed` states the sizes in figures, such as "15 × 10".
inline void requireSize(const Level& level, bool isHeld, const std::string& needed) {
    if (!isHeld) {
        const Geometry& geometry = level.board.geometry();
        throw InputError(
            Fault::cannotHoldSize, {},
            {std::to_string(geometry.width()), std::to_string(geometry.height()), needed});
    }
}

inline void requireFirstColours(const Level& level, int count) {
    const std::vector<Colour> colours = coloursIn(level.board.colourCounts());
    if (!colours.empty() && indexOf(colours.back()) >= count) {
        throw InputError(Fault::cannotHoldColour, {},
                         {{letterOf(colours.back())}, {letterOf(colourAt(count - 1))}});
    }
}

} // namespace popsmith
