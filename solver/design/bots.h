#pragma once

#include "solver/search/puzzle.h"
#include "solver/search/space.h"
#include "solver/search/tactics.h"

#include <memory>

namespace popsmith {

enum class Bot : std::uint8_t { random, greedy, lookahead };

inline constexpr Names<Bot, 3> botNames{
    {{"random", Bot::random}, {"greedy", Bot::greedy}, {"lookahead", Bot::lookahead}}};

/// How a game stands after a move.
struct Turn {
    ShortMove move;
    /// All so far, without the end bonus.
    Score points = 0;
    int left = 0;
    bool lost = false;
};

/// Where bots play a valid level, on the solver's packed boards. They aim at its goal, but know
/// nothing of its move limit and play on past it, so that one game answers for every limit. With no
/// queue they are dealt their colours. Safe across threads.
class Arena {
public:
    explicit Arena(const Level& level);
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;

    /// False for a board too large to pack, on which nothing may be played.
    bool isOpen() const { return space_ != nullptr; }
    /// The start, and then each move.
    void play(Bot bot, Random& random, std::vector<Turn>& game) const;
    /// The result of that game, had it been stopped after `moves` moves.
    Outcome outcomeAfter(std::span<const Turn> game, int moves) const;

private:
    class Player;

    Level level_;
    Puzzle puzzle_;
    Tactic tactic_;
    std::unique_ptr<Space> space_;
    std::vector<Word> start_;
    int longestGame_;
};

} // namespace popsmith
