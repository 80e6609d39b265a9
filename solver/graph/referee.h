#pragma once

#include "model/level/level.h"
#include "solver/graph/connectivity.h"

#include <optional>
#include <vector>

namespace popsmith {

/// What one move did. The slots are those of the board before the move.
struct Effect {
    std::vector<Slot> burst;
    std::vector<Slot> dropped;
    Score points = 0;
};

/// How a whole game ended.
struct Outcome {
    /// With the end bonus.
    Score score = 0;
    int moves = 0;
    int left = 0;
    /// The ceiling pushed a bubble out of the field.
    bool lost = false;
    bool won = false;

    bool cleared() const { return left == 0; }
    bool operator==(const Outcome&) const = default;
};

/// The rules of all three games, at any board size: it plays a game one move at a time.
/// One referee serves one thread, even through its const functions.
class Referee {
public:
    /// Takes the game up after `movesMade` moves. `rules` must outlive the referee.
    Referee(Board board, const Rules& rules, int movesMade = 0);
    explicit Referee(const Level& level) : Referee(level.board, level.rules) {}

    const Board& board() const { return board_; }
    const Rules& rules() const { return *rules_; }
    int movesMade() const { return movesMade_; }
    int left() const { return left_; }
    /// The points so far, without the end bonus.
    Score points() const { return points_; }
    int depth() const { return rules_->depthAfter(movesMade_, board_.geometry().height()); }
    bool isLost() const { return rowsInUse_ > depth(); }

    /// Makes the move if it is legal; otherwise nothing changes. A shot may leave out the colour
    /// that the queue gives it, and its angle if any angle lands there.
    std::optional<Effect> play(const Move& move);

    /// The move with the colour and angle that it leaves out filled in, and with no more than the
    /// game needs.
    Move spelledOut(Move move) const;

    /// One move for each group, or for each landing cell and colour. None once play has ended.
    std::vector<Move> legalMoves() const;
    /// Whether play has ended for a reason that needs no search for a move.
    bool isHalted() const;
    bool isOver() const { return legalMoves().empty(); }
    /// The result, if the game were to end here.
    Outcome outcome() const;

    /// The colours that the next shot may have.
    std::vector<Colour> shotColours() const;
    /// Where the next shot can land, each cell once; for the launcher, by its straightest angle.
    std::vector<Move> landings() const;
    /// Where the launcher lands a shot, if that is a legal one.
    std::optional<Cell> landingAt(int angle) const;
    /// Whether a shot may rest on `cell`, reachable or not.
    bool canHold(Cell cell) const;

private:
    bool canReach(const Move& shot) const;
    std::optional<Effect> shoot(const Move& shot);
    /// Bursts the group at `slot` if it is large enough, and lets the board come to rest.
    std::optional<Effect> burst(Slot slot);
    std::vector<Slot> droppedBy(std::span<const Slot> gap);
    void remove(std::span<const Slot> cells);

    Board board_;
    const Rules* rules_;
    mutable Connectivity connectivity_;
    ColourCounts counts_;
    int left_;
    int movesMade_;
    /// For `shoot`: the rows down to the lowest bubble.
    int rowsInUse_ = 0;
    Score points_ = 0;
    std::optional<PlumbLines> plumb_;
};

/// Plays `line` from the start. Nothing, unless every move is legal and the last one ends play.
std::optional<Outcome> replay(const Level& level, const Line& line);

} // namespace popsmith
