#pragma once

#include "solver/design/bots.h"
#include "solver/search/solve.h"

namespace popsmith {

/// How one bot did at one level.
struct BotRecord {
    /// Under the level's own move limit.
    std::vector<Outcome> games;
    /// By n: the games that it would have won with a limit of n moves. The last holds for any more.
    std::vector<int> winsByLimit;
    /// The mean over its games: 1 for a win, and for a loss up to a half, by how near it came.
    double credit = 0;

    int wins() const { return static_cast<int>(std::ranges::count(games, true, &Outcome::won)); }
    double rateOf(int count) const {
        return static_cast<double>(count) / static_cast<double>(games.size());
    }
    /// Wilson's 95% interval for the win rate.
    std::pair<double, double> interval() const;
    /// The least score, the quartiles and the most.
    std::array<Score, 5> spread() const;
};

struct BotTrial {
    /// In the order of `botNames`.
    std::array<BotRecord, botNames.size()> bots;

    /// From 0, where every bot always wins, to 100.
    double difficulty() const;
};

/// Has each bot play a valid level many times; `effort` scales how many. The same seed gives the
/// same result. Nothing for a board too large to pack, or after a cancel.
std::optional<BotTrial> runBots(const Level& level, std::uint64_t seed, double effort = 1,
                                const SolveObserver& observer = {});

/// `runBots`, for any level: nothing for an invalid one either.
std::optional<int> difficultyOf(const Level& level, const SolveObserver& observer = {});

} // namespace popsmith
