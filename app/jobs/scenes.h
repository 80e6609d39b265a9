#pragma once

#include "app/render/motion.h"
#include "solver/graph/referee.h"

namespace popsmith {

// What the referee says of a position, as things to draw.

/// What a move would burst and drop, and where a shot would fly; nothing if it is not legal.
std::optional<Overlay> overlayOfMove(const Referee& game, const Move& move, bool withPoints);
/// The move must be legal.
Motion motionOfMove(const Referee& game, const Move& move);

/// Joins up each group, and captions it with its size.
Overlay overlayOfGroups(const Board& board);

} // namespace popsmith
