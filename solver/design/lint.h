#pragma once

#include "model/level/problem.h"
#include "solver/graph/referee.h"

namespace popsmith {

/// What keeps a valid level from being won, as far as that shows without a search.
std::vector<Problem> findObstacles(const Level& level);

/// With two more empty rows, if it is a `shoot` level with no legal first shot.
Level withRoomToShoot(Level level);

/// Whether a whole game may stand as a level's solution: it is not lost, and it meets the goal if
/// the level states one.
inline bool standsAsSolution(const Outcome& outcome, const Rules& rules) {
    return !outcome.lost && (outcome.won || !rules.goal);
}

/// How a line ends, if it is such a game.
std::optional<Outcome> outcomeAsSolution(const Level& level, const Line& line);

/// A legal line with each shot's colour and angle filled in.
Line spelledOut(const Level& level, const Line& line);

} // namespace popsmith
