#include "solver/judge/judge_game.h"

#include "model/level/input_error.h"

#include <algorithm>
#include <set>

namespace popsmith {

JudgeGame::JudgeGame(const Level& level)
    : board_(level.board),
      rules_{.game = level.rules.game == Game::collapse ? Game::collapse : Game::tap,
             .statedMinGroup = level.rules.minGroup()} {}

Board JudgeGame::withShot(const Move& move) const {
    if (!board_.geometry().contains(move.cell)) {
        throw InputError(Fault::moveOffBoard, {},
                         {std::to_string(move.cell.row + 1), std::to_string(move.cell.col + 1)});
    }
    Board board = board_;
    if (move.colour && rules_.game == Game::tap && !isFilled(board[move.cell])) {
        board[move.cell] = *move.colour;
    }
    return board;
}

int JudgeGame::play(const Move& move) {
    Referee referee(withShot(move), rules_);
    const int before = referee.left();
    referee.play({move.cell});
    board_ = referee.board();
    return before - referee.left();
}

Line distinctBursts(const Level& level) {
    const Rules endless{.game = level.rules.game,
                        .statedMinGroup = level.rules.minGroup(),
                        .statedAim = level.rules.aim()};
    const Referee start(level.board, endless);
    std::set<std::vector<Slot>> seen;
    Line moves;
    for (const Move& move : start.legalMoves()) {
        std::vector<Slot> burst = Referee(start).play(move).value_or(Effect{}).burst;
        std::erase_if(burst, [&](Slot slot) { return !isFilled(level.board[slot]); });
        std::ranges::sort(burst);
        if (!burst.empty() && seen.insert(std::move(burst)).second) {
            moves.push_back(move);
        }
    }
    return moves;
}

} // namespace popsmith
