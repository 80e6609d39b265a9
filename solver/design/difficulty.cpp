#include "solver/design/difficulty.h"

#include "solver/design/in_parallel.h"
#include "solver/graph/validity.h"

#include <cmath>
#include <numeric>

namespace popsmith {
namespace {

constexpr std::size_t gamesPerBatch = 4;
/// Each bot's share of the hundred points, in the order of `botNames`.
constexpr std::array<double, botNames.size()> botWeights{20, 30, 50};

double creditFor(const Outcome& outcome, const Level& level, int cellsAtStart) {
    if (outcome.won) {
        return 1;
    }
    const Goal goal = level.rules.goal.value_or(Goal{});
    double nearness = 1;
    if (goal.needsClear()) {
        // Half for leaving a twentieth of the board, and ever less for more.
        nearness /= 1 + outcome.left / std::max(1.0, cellsAtStart / 20.0);
    }
    if (goal.score && outcome.score < *goal.score) {
        const auto target = static_cast<double>(*goal.score);
        nearness /= 1 + 10 * (target - static_cast<double>(outcome.score)) /
                            std::max(1.0, std::abs(target));
    }
    return nearness / 2;
}

/// Builds one bot's record. Each batch of games has its own seed, so threads change nothing.
class Recorder {
public:
    Recorder(const Arena& arena, Bot bot, const Level& level, std::uint64_t seed,
             const SolveObserver& observer)
        : arena_(arena), bot_(bot), level_(level), seed_(seed),
          observer_{.isCancelled = observer.isCancelled}, cells_(level.board.filledCount()) {}

    /// A few games show how many are needed for a steady mean, and how many there is time for.
    BotRecord run(double effort) {
        const double cells = std::max<double>(cells_, 0.7 * level_.board.geometry().cellCount());
        const double turnsAffordable =
            (bot_ == Bot::lookahead ? 2.4e7 : 3e7) / (cells * std::sqrt(cells));
        playUpTo(effort * std::clamp(3 * turnsAffordable / cells, 4.0, 200.0));
        double squares = 0;
        for (const Outcome& game : record_.games) {
            squares +=
                std::pow(creditFor(game, level_, cells_) - record_.credit, 2) * record_.rateOf(1);
        }
        constexpr double pointsOfError = 0.3;
        const double needed =
            squares * std::pow(botWeights[static_cast<int>(bot_)] / pointsOfError, 2);
        playUpTo(effort *
                 std::min(std::max(needed, 500.0), turnsAffordable / record_.rateOf(turns_ + 1)));
        std::partial_sum(gains_.begin(), gains_.end(), std::back_inserter(record_.winsByLimit));
        return std::move(record_);
    }

private:
    void playUpTo(double games) {
        const std::size_t done = record_.games.size() / gamesPerBatch;
        const std::size_t batches =
            std::max(done, static_cast<std::size_t>(std::ceil(games / gamesPerBatch)));
        record_.games.resize(batches * gamesPerBatch);
        inParallel(batches - done, observer_, [&](std::size_t batch) { playBatch(done + batch); });
        record_.credit = 0;
        for (const Outcome& outcome : record_.games) {
            record_.credit += creditFor(outcome, level_, cells_) * record_.rateOf(1);
        }
    }

    void playBatch(std::size_t batch) {
        Random random(scramble(seed_) + botNames.size() * batch + static_cast<int>(bot_));
        std::vector<Turn> game;
        for (Outcome& outcome :
             std::span(record_.games).subspan(batch * gamesPerBatch, gamesPerBatch)) {
            arena_.play(bot_, random, game);
            outcome = arena_.outcomeAfter(game, level_.rules.moveLimit().value_or(Outlook::never));
            const std::scoped_lock lock(mutex_);
            turns_ += static_cast<int>(game.size());
            bool won = false;
            for (int moves = 1; moves < std::max<int>(2, static_cast<int>(game.size())); ++moves) {
                if (const bool wins = arena_.outcomeAfter(game, moves).won;
                    std::exchange(won, wins) != wins) {
                    gains_.resize(std::max<std::size_t>(gains_.size(), moves + 1));
                    gains_[moves] += wins ? 1 : -1;
                }
            }
        }
    }

    const Arena& arena_;
    Bot bot_;
    const Level& level_;
    std::uint64_t seed_;
    SolveObserver observer_;
    int cells_;
    BotRecord record_;
    std::mutex mutex_;
    int turns_ = 0;
    /// By n: how many more games a limit of n wins than one of n - 1.
    std::vector<int> gains_ = std::vector<int>(2);
};

} // namespace

std::pair<double, double> BotRecord::interval() const {
    const double rate = rateOf(wins());
    const double pull = 1.96 * 1.96 * rateOf(1);
    const double reach = std::sqrt(pull * rate * (1 - rate) + pull * pull / 4);
    return {std::max(0.0, (rate + pull / 2 - reach) / (1 + pull)),
            std::min(1.0, (rate + pull / 2 + reach) / (1 + pull))};
}

std::array<Score, 5> BotRecord::spread() const {
    std::vector<Outcome> sorted = games;
    std::ranges::sort(sorted, {}, &Outcome::score);
    std::array<Score, 5> scores{};
    for (std::size_t quarter = 0; quarter < scores.size(); ++quarter) {
        scores[quarter] = sorted[(sorted.size() - 1) * quarter / 4].score;
    }
    return scores;
}

double BotTrial::difficulty() const {
    double points = 100;
    for (std::size_t bot = 0; bot < bots.size(); ++bot) {
        points -= botWeights[bot] * bots[bot].credit;
    }
    return std::max(0.0, points);
}

std::optional<BotTrial> runBots(const Level& level, std::uint64_t seed, double effort,
                                const SolveObserver& observer) {
    const Arena arena(level);
    if (!arena.isOpen()) {
        return std::nullopt;
    }
    BotTrial trial;
    for (const auto& [name, bot] : botNames) {
        trial.bots[static_cast<int>(bot)] = Recorder(arena, bot, level, seed, observer).run(effort);
    }
    return observer.wantsToStop() ? std::nullopt : std::optional(std::move(trial));
}

std::optional<int> difficultyOf(const Level& level, const SolveObserver& observer) {
    const std::optional<BotTrial> trial =
        findProblems(level).empty() ? runBots(level, 1, 1, observer) : std::nullopt;
    return trial ? std::optional(static_cast<int>(std::lround(trial->difficulty()))) : std::nullopt;
}

} // namespace popsmith
