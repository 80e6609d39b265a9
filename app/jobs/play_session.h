#pragma once

#include "solver/graph/launcher.h"
#include "solver/search/opening.h"
#include "solver/search/solve.h"

#include <memory>

namespace popsmith {

/// One try at a copy of a valid level, by a person. Copies share nothing that changes.
class PlaySession {
public:
    /// `seed` settles the deal of a level with no queue.
    PlaySession(const Level& level, std::uint64_t seed);

    const Level& level() const { return *level_; }
    const Referee& game() const { return played_.game; }
    const Line& line() const { return played_.moves; }
    bool isOver() const { return over_; }
    /// The colour of the next shot; nothing in the other games, or at the end.
    std::optional<Colour> loaded() const;

    /// The move of a player who points at `cell`, or past it at `point`. It may not be legal.
    Move moveAt(Cell cell, FieldPoint point) const;
    bool play(const Move& move);
    /// The same colours are dealt again.
    void undo();

    /// Solves on from here, with the colour that is loaded. The answer is a whole game.
    Solution solveOn(SolveOptions options, const SolveObserver& observer) const;

private:
    std::shared_ptr<const Level> level_;
    std::uint64_t seed_;
    Opening played_;
    bool over_;
};

} // namespace popsmith
