#pragma once

#include "solver/graph/referee.h"

#include <vector>

namespace popsmith {

/// A line that can be looked at from any step, quickly, however long it is.
class Playback {
public:
    /// The line is cut before its first move that is not legal.
    Playback(const Level& level, const Line& line);

    const Rules& rules() const { return rules_; }
    const Line& line() const { return line_; }
    int length() const { return static_cast<int>(line_.size()); }
    const Effect& effect(int step) const { return effects_[step]; }
    /// The game before move `step`, from 0, without its points; at `length()`, the end. It must
    /// not outlive this.
    Referee gameBefore(int step) const;

private:
    Rules rules_;
    Line line_;
    int movesPerCheckpoint_;
    std::vector<Effect> effects_;
    std::vector<Board> checkpoints_;
};

} // namespace popsmith
