#pragma once

#include "model/level/board.h"

#include <QImage>

namespace popsmith {

/// The whole board, centred on a square of `size` device pixels. Its cost does not grow with the
/// board's.
QImage thumbnail(const Board& board, int size);

} // namespace popsmith
