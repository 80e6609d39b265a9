#pragma once

#include "model/level/problem.h"
#include "solver/graph/referee.h"

namespace popsmith {

/// What keeps a valid level from being won, as far as that shows without a search.
std::vector<Problem> findObstacles(const Level& level);

/// With two more empty rows, if it is a `shoot` level with no legal first shot.
Level withRoomToShoot(Level level);

/// How a line ends, if it may stand as the level's solution: a whole game that is not lost, and
/// that meets the goal if the level states one.
std::optional<Outcome> outcomeAsSolution(const Level& level, const Line& line);

} // namespace popsmith
