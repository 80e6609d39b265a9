#include "solver/design/analysis.h"

#include "solver/design/in_parallel.h"
#include "solver/graph/validity.h"

#include <numeric>

namespace popsmith {
namespace {

/// So few that luck could explain them.
constexpr int fewWins = 10;

std::vector<FirstMove> gradeFirstMoves(const Level& level, std::uint64_t seed,
                                       const SolveObserver& observer) {
    constexpr std::int64_t nodesInAll = 1'000'000;
    const Line moves = Referee(level).legalMoves();
    std::vector<FirstMove> graded(moves.size());
    inParallel(moves.size(), observer, [&](std::size_t place) {
        const Solution solution = solve(level,
                                        {.goal = SolveGoal::win,
                                         .nodes = nodesInAll / std::ssize(moves),
                                         .threads = 1,
                                         .seed = seed,
                                         .opening = {moves[place]}},
                                        {.isCancelled = observer.isCancelled});
        const Safety unwon =
            solution.status == Status::impossible ? Safety::fatal : Safety::suspect;
        graded[place] = {moves[place], solution.outcome ? Safety::safe : unwon};
    });
    return graded;
}

/// The limit that leaves the best bot four fifths of its wins, or else the solver a little room.
std::optional<int> moveLimitFor(const Level& level, const BotTrial& trial, std::uint64_t seed,
                                const SolveObserver& observer) {
    const auto mostWins = [](const BotRecord& bot) { return std::ranges::max(bot.winsByLimit); };
    const BotRecord& best = *std::ranges::max_element(
        trial.bots, {}, [&](const BotRecord& bot) { return bot.rateOf(mostWins(bot)); });
    if (const int wins = mostWins(best); wins >= (level.rules.dealsColours() ? 1 : fewWins)) {
        return static_cast<int>(
            std::ranges::find_if(best.winsByLimit,
                                 [=](int count) { return 5 * count >= 4 * wins; }) -
            best.winsByLimit.begin());
    }
    if (level.rules.dealsColours()) {
        return std::nullopt;
    }
    const Solution win =
        solve(level, {.goal = SolveGoal::win, .nodes = 400'000, .seed = seed}, observer);
    if (!win.outcome) {
        return std::nullopt;
    }
    // Only a cleared board stays won when there are moves to spare.
    return std::max(1, win.outcome->moves +
                           (win.outcome->cleared() ? (win.outcome->moves + 9) / 10 : 0));
}

/// The scores that nine in ten, half and one in ten of the bots' wins reach.
std::optional<std::array<Score, 3>> starsFor(const Level& level, std::uint64_t seed,
                                             const SolveObserver& observer) {
    std::vector<Score> scores;
    for (const BotRecord& bot : runBots(level, seed, 0.15, observer).value_or(BotTrial{}).bots) {
        for (const Outcome& game : bot.games) {
            if (game.won || (!level.rules.goal && !game.lost)) {
                scores.push_back(game.score);
            }
        }
    }
    std::ranges::sort(scores);
    const bool isEnough = scores.size() >= (level.rules.dealsColours() ? 1 : fewWins);
    const auto tenths = [&](std::size_t count) { return scores[scores.size() * count / 10]; };
    if (isEnough &&
        (level.rules.dealsColours() || (tenths(1) < tenths(5) && tenths(5) < tenths(9)))) {
        return std::array{tenths(1), tenths(5), tenths(9)};
    }
    // Too few wins, or too alike: the stars then rise to the solver's best.
    const Solution best = level.rules.dealsColours()
                              ? Solution{}
                              : solve(level, {.nodes = 250'000, .seed = seed}, observer);
    if (!best.outcome) {
        return std::nullopt;
    }
    const Score most =
        std::max(best.outcome->score, isEnough ? scores.back() : best.outcome->score);
    const Score guess = most - std::abs(most) * 3 / 10;
    const Score least =
        isEnough ? tenths(1)
                 : std::max(guess, level.rules.goal.value_or(Goal{}).score.value_or(guess));
    return std::array{least, std::midpoint(least, most), most};
}

} // namespace

void Analysis::applySuggestions(Level& level) const {
    if (suggestedMoveLimit) {
        Goal goal = level.rules.goal.value_or(Goal{.clear = true});
        goal.moves = suggestedMoveLimit;
        level.rules.goal = goal;
    }
    level.stars = suggestedStars ? suggestedStars : level.stars;
}

Analysis analyse(const Level& level, std::uint64_t seed, const SolveObserver& observer) {
    const SolveObserver quiet{.isCancelled = observer.isCancelled};
    Analysis analysis{findProblems(level)};
    analysis.trial = analysis.problems.empty() ? runBots(level, seed, 1, quiet) : std::nullopt;
    if (!analysis.trial) {
        return analysis;
    }
    analysis.suggestedMoveLimit = moveLimitFor(level, *analysis.trial, seed, quiet);
    Level limited = level;
    analysis.applySuggestions(limited);
    analysis.suggestedStars = starsFor(limited, seed, quiet);
    if (!level.rules.isEndless()) {
        const Solution best =
            solve(level, {.goal = SolveGoal::score, .nodes = 600'000, .seed = seed}, quiet);
        analysis.bestScore = best.outcome ? std::optional(best.outcome->score) : std::nullopt;
    }
    analysis.firstMoves = gradeFirstMoves(level, seed, observer);
    return analysis;
}

} // namespace popsmith
