#pragma once

#include "model/level/board.h"

namespace popsmith {

/// Lets the cells of a square board's columns `first` to `last` fall, then closes those of them
/// that are empty to the left.
void settleColumns(Board& board, int first, int last);

/// The board with nothing in mid-air: square cells have fallen, and floating bubbles are gone.
Board atRest(Board board);

} // namespace popsmith
