#pragma once

#include "solver/graph/referee.h"

#include <vector>

namespace popsmith {

/// A line of legal moves that can be looked at from any step, quickly, however long it is.
class Playback {
public:
    Playback(const Level& level, Line line);

    const Rules& rules() const { return rules_; }
    const Line& line() const { return line_; }
    const Effect& effect(int step) const { return effects_[step]; }
    /// The board before move `step`, from 0; at `line().size()`, the final board.
    Board boardBefore(int step) const;

private:
    Rules rules_;
    Line line_;
    int movesPerCheckpoint_;
    std::vector<Effect> effects_;
    std::vector<Board> checkpoints_;
};

} // namespace popsmith
