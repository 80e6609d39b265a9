#pragma once

#include "model/level/board.h"

namespace popsmith {

/// The bubbles of a hex board whose loss alone would drop others, in storage order.
std::vector<Slot> keystonesOf(const Board& board);

} // namespace popsmith
