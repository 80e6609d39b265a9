#include "solver/search/bounds.h"

#include "solver/graph/connectivity.h"

#include <algorithm>
#include <utility>

namespace popsmith {
namespace {

/// Points for each cell, kept as an exact fraction whose products stay within 64 bits.
struct Rate {
    Score points = 0;
    Score cells = 1;

    Score times(Score count) const {
        return points / cells * count + points % cells * count / cells;
    }

    bool operator<(const Rate& other) const {
        const Score whole = points / cells;
        const Score otherWhole = other.points / other.cells;
        return whole != otherWhole
                   ? whole < otherWhole
                   : points % cells * other.cells < other.points % other.cells * cells;
    }
};

} // namespace

Bounds::Bounds(const Level& level) : rules_(&level.rules) {
    constexpr int mostShotsBounded = 10'000;
    const Scoring& scoring = rules_->scoring();
    const bool shoots = rules_->game == Game::shoot;
    const int shots = shoots ? std::min(rules_->moveLimit().value_or(0), mostShotsBounded) : 0;
    const int cells = level.board.geometry().cellCount();

    // No cell earns more than the best rate of any burst or drop that so few cells allow.
    mostFromCells_.resize(cells + shots + 1);
    Rate best;
    for (int count = 1; count <= cells + shots; ++count) {
        if (count >= rules_->minGroup()) {
            best = std::max(best, Rate{scoring.forBurst(count), count});
        }
        if (rules_->game != Game::collapse) {
            best = std::max(best, Rate{scoring.forDrop(count), count});
        }
        mostFromCells_[count] = best.times(count);
    }

    bestEndFrom_.resize(cells + 1, scoring.forEnd(cells));
    for (int left = cells - 1; left >= 0; --left) {
        bestEndFrom_[left] = std::max(scoring.forEnd(left), bestEndFrom_[left + 1]);
    }

    for (int shot = 0; shoots && shot < std::ssize(rules_->queue); ++shot) {
        shotsOfColour_[indexOf(rules_->queue[shot])].push_back(shot);
    }
}

Outlook Bounds::collapse(std::span<const int> counts) const {
    const int minGroup = rules_->minGroup();
    Outlook outlook{0, 0};
    int stuck = 0;
    for (const int count : counts) {
        outlook.mostPoints += mostFromCells_[count];
        outlook.fewestMovesToClear += count > 0 ? 1 : 0;
        stuck += count < minGroup ? count : 0;
    }
    return {outlook.mostPoints + bestEndFrom_[stuck],
            stuck > 0 ? Outlook::never : outlook.fewestMovesToClear};
}

Outlook Bounds::tap(int left, CeilingGroups ceiling) const {
    return {mostFromCells_[left - ceiling.cellsStuck] + bestEndFrom_[ceiling.cellsStuck],
            ceiling.cellsStuck > 0 ? Outlook::never : ceiling.clickable};
}

Outlook Bounds::shoot(std::span<const ColourNeed> needs, int left, int movesMade) const {
    std::int64_t shots = 0;
    std::int64_t lastShot = 0;
    for (const auto [colour, bubbles, fewestShots] : needs) {
        const int needed = std::max(fewestShots, rules_->minGroup() - bubbles);
        shots += needed;
        if (!rules_->dealsColours()) {
            const std::vector<int>& turns = shotsOfColour_[indexOf(colour)];
            const auto next = std::ranges::lower_bound(turns, movesMade);
            lastShot = std::max<std::int64_t>(lastShot, turns.end() - next < needed
                                                            ? Outlook::never
                                                            : next[needed - 1] + 1 - movesMade);
        }
    }
    Outlook outlook;
    outlook.fewestMovesToClear =
        static_cast<int>(std::min<std::int64_t>(std::max(shots, lastShot), Outlook::never));
    if (const std::optional<int> limit = rules_->moveLimit()) {
        const std::int64_t cells = std::int64_t{left} + *limit - movesMade;
        if (cells < std::ssize(mostFromCells_)) {
            outlook.mostPoints = mostFromCells_[cells] + bestEndFrom_.front();
        }
    }
    return outlook;
}

Outlook Bounds::of(const Board& board, int movesMade) const {
    const Geometry& geometry = board.geometry();
    if (rules_->game == Game::collapse) {
        return collapse(board.colourCounts());
    }
    if (rules_->game == Game::tap) {
        CeilingGroups ceiling;
        for (const Group& group : Connectivity().groups(board, 1)) {
            if (geometry.cellAt(group.slot).row == 0) {
                ceiling.add(group.size, rules_->minGroup());
            }
        }
        return tap(board.filledCount(), ceiling);
    }
    ColourCounts counts = board.colourCounts();
    std::vector<ColourNeed> needs;
    for (int col = 0; col < geometry.width(); ++col) {
        const Colour colour = board[Cell{0, col}];
        if (isFilled(colour) && counts[indexOf(colour)] > 0) {
            needs.push_back({colour, std::exchange(counts[indexOf(colour)], 0), 1});
        }
    }
    return shoot(needs, board.filledCount(), movesMade);
}

} // namespace popsmith
