#pragma once

#include "model/level/level.h"
#include "model/level/random.h"

namespace popsmith {

/// What is fixed about a level that is to be generated, and how its open cells get their colours.
class Sketch {
public:
    /// The open cells are those of `region` that `base` leaves empty; with no region, all that the
    /// game allows. They get the colours that `base` has, and others up to `colours`.
    Sketch(const Level& base, std::vector<Cell> region, int colours, bool symmetric);

    /// The base's rules, with a cleared board as the goal and no queue.
    const Rules& rules() const { return rules_; }

    /// At an `ease` of 1 colours lie in large patches, at 0 at random, and at -1 apart.
    Board draw(double ease, Random& random) const;
    /// The board with one open cell, and its image, painted anew.
    Board varied(Board board, Random& random) const;
    bool usesAllColours(const Board& board) const;

private:
    void paint(Board& board, Cell cell, Colour colour) const;
    bool isOpen(Cell cell) const;
    void freeCeiling(Board& board, Random& random) const;

    Board base_;
    Rules rules_;
    /// In reading order.
    std::vector<Cell> open_;
    /// A `shoot` level may leave out open cells from this row down, to be easier.
    int firstSpareRow_;
    std::vector<Colour> palette_;
    bool symmetric_;
};

} // namespace popsmith
