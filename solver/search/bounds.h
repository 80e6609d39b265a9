#pragma once

#include "model/level/level.h"

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace popsmith {

/// What no line from a position can beat. Proofs rest on these, so they hold for any scoring.
struct Outlook {
    static constexpr int never = std::numeric_limits<int>::max() / 2;
    static constexpr Score unbounded = std::numeric_limits<Score>::max() / 2;
    /// As `mostPoints`: no line from here is an answer.
    static constexpr Score deadEnd = -unbounded;

    /// The points still to come, with the end bonus.
    Score mostPoints = unbounded;
    int fewestMovesToClear = 0;
};

/// The groups that touch the ceiling of a `tap` board. Only a click on one removes it.
struct CeilingGroups {
    int clickable = 0;
    int cellsStuck = 0;

    void add(int size, int minGroup) {
        clickable += size >= minGroup ? 1 : 0;
        cellsStuck += size >= minGroup ? 0 : size;
    }
};

/// A colour on the ceiling of a `shoot` board. It never drops, so shots of its own must burst it.
struct ColourNeed {
    Colour colour;
    int bubbles;
    int fewestShots;
};

/// Works out outlooks for the positions of one level.
class Bounds {
public:
    /// `level` must outlive this.
    explicit Bounds(const Level& level);

    /// `counts` holds the cells of each colour, in any order.
    Outlook collapse(std::span<const int> counts) const;
    Outlook tap(int left, CeilingGroups ceiling) const;
    Outlook shoot(std::span<const ColourNeed> needs, int left, int movesMade) const;

    /// Whichever of those applies, for a board that is not packed.
    Outlook of(const Board& board, int movesMade) const;

private:
    const Rules* rules_;
    /// By n: the most that removing up to n cells can score.
    std::vector<Score> mostFromCells_;
    /// By r: the best end bonus with r or more cells left.
    std::vector<Score> bestEndFrom_;
    /// For each colour, the shots of the queue that have it.
    std::array<std::vector<int>, maxColours> shotsOfColour_;
};

} // namespace popsmith
