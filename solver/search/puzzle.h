#pragma once

#include "solver/search/bounds.h"
#include "solver/search/objective.h"

namespace popsmith {

/// A valid level and what is asked of it: the fixed facts of one search.
struct Puzzle {
    const Level& level;
    Objective objective;
    Bounds bounds{level};
    std::optional<int> moveLimit = level.rules.moveLimit();

    /// Whether the moves made so far change what can still be done from a board.
    bool countsMoves() const {
        const Rules& rules = level.rules;
        return rules.game == Game::shoot ||
               (moveLimit && *moveLimit < level.board.filledCount() / rules.minGroup());
    }

    /// The most merit that a line can have once it has `points` after `moves` moves.
    Merit bestHope(Score points, int moves, const Outlook& outlook) const {
        const int movesLeft =
            std::min(moveLimit.value_or(Outlook::never) - moves, Outlook::never - 1);
        return objective.meritOf(points + outlook.mostPoints,
                                 moves + (objective.mustClear ? outlook.fewestMovesToClear : 0),
                                 outlook.fewestMovesToClear <= movesLeft);
    }
};

} // namespace popsmith
