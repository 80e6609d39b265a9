#pragma once

#include "model/level/board.h"

#include <cstdint>
#include <span>
#include <vector>

namespace popsmith {

/// Bubbles of a hex board that hang from the ceiling by a chain that climbs a row with each link.
/// They are certainly anchored, so a search for the ceiling can end at the first one that it meets.
class PlumbLines {
public:
    explicit PlumbLines(const Board& board);

    bool holds(Slot slot) const { return plumb_[slot] != 0; }
    /// Forgets the removed bubbles and those that hung only from them. Each is forgotten once, so
    /// a whole game costs one pass over the board.
    void cut(std::span<const Slot> removed);

private:
    bool isHeld(Slot slot) const { return holds(slot - width_) || holds(slot - width_ - 1); }

    int width_;
    std::vector<std::uint8_t> plumb_;
};

} // namespace popsmith
