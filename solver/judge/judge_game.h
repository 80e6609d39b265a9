#pragma once

#include "solver/graph/referee.h"

namespace popsmith {

/// Plays moves as a judge's input has them: each is taken, whether or not it does anything.
class JudgeGame {
public:
    explicit JudgeGame(const Level& level);

    const Board& board() const { return board_; }
    /// The board with the move's bubble in place, if it is a shot onto an empty cell.
    Board withShot(const Move& move) const;
    /// Returns the cells removed. Throws `InputError` for a move off the board.
    int play(const Move& move);

private:
    Board board_;
    Rules rules_;
};

/// For a hex level: a first move for each different set of bubbles that one can burst.
Line distinctBursts(const Level& level);

} // namespace popsmith
