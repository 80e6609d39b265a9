#pragma once

#include "solver/search/bounds.h"
#include "solver/search/objective.h"
#include "solver/search/opening.h"

namespace popsmith {

/// A valid level and what is asked of it: the fixed facts of one search.
struct Puzzle {
    const Level& level;
    Objective objective;
    /// Every line begins with this.
    Opening start{{}, Referee(level)};
    Bounds bounds{level};
    std::optional<int> moveLimit = level.rules.moveLimit();

    /// Whether the moves made so far change what can still be done from a board.
    bool countsMoves() const {
        const Rules& rules = level.rules;
        return rules.game == Game::shoot ||
               (moveLimit && *moveLimit < level.board.filledCount() / rules.minGroup());
    }

    int movesLeftAfter(int moves) const {
        return std::min(moveLimit.value_or(Outlook::never) - moves, Outlook::never - 1);
    }

    /// To beat `toBeat`, a line of `moves` moves must clear the board in this many more.
    int movesToClearIn(int moves, Merit toBeat) const {
        if (!objective.mustClear) {
            return Outlook::never;
        }
        const bool isRace = objective.measure == Measure::moves && toBeat != noMerit;
        return isRace ? static_cast<int>(-toBeat) - 1 - moves : movesLeftAfter(moves);
    }

    /// The most merit that a line can have once it has `points` after `moves` moves.
    Merit bestHope(Score points, int moves, const Outlook& outlook) const {
        if (outlook.mostPoints == Outlook::deadEnd) {
            return noMerit;
        }
        return objective.meritOf(points + outlook.mostPoints,
                                 moves + (objective.mustClear ? outlook.fewestMovesToClear : 0),
                                 outlook.fewestMovesToClear <= movesLeftAfter(moves));
    }
};

} // namespace popsmith
