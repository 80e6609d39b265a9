#pragma once

#include "model/level/colour.h"
#include "model/level/geometry.h"

#include <array>
#include <span>
#include <string>
#include <vector>

namespace popsmith {

/// How many cells there are of each colour, by `indexOf`.
using ColourCounts = std::array<int, maxColours>;

/// The colours that have any cells, in order.
std::vector<Colour> coloursIn(const ColourCounts& counts);

class Board {
public:
    /// A board with every cell empty.
    explicit Board(Geometry geometry);

    const Geometry& geometry() const { return geometry_; }

    Colour operator[](Slot slot) const { return slots_[slot]; }
    Colour& operator[](Slot slot) { return slots_[slot]; }
    Colour operator[](Cell cell) const { return slots_[geometry_.slotOf(cell)]; }
    Colour& operator[](Cell cell) { return slots_[geometry_.slotOf(cell)]; }

    std::span<const Colour> storage() const { return slots_; }
    std::span<Colour> storage() { return slots_; }

    int filledCount() const;
    ColourCounts colourCounts() const;

    /// One string a row, as a level file has them.
    std::vector<std::string> rows() const;

    bool operator==(const Board&) const = default;

private:
    Geometry geometry_;
    std::vector<Colour> slots_;
};

} // namespace popsmith
