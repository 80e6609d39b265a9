#pragma once

#include "solver/graph/referee.h"

namespace popsmith {

/// Where a search starts: the moves that lead there, and the game after them.
struct Opening {
    Line moves;
    Referee game;

    /// Makes the move and notes it, with its colour and angle, if it is legal.
    std::optional<Effect> play(const Move& move) {
        const Move whole = game.spelledOut(move);
        std::optional<Effect> effect = game.play(whole);
        if (effect) {
            moves.push_back(whole);
        }
        return effect;
    }
};

} // namespace popsmith
