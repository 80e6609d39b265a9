#include "solver/search/exact.h"
#include "solver/search/solve.h"
#include "solver/search/spaces.h"
#include "tests/support/levels.h"
#include "tests/support/property.h"

#include <set>

namespace popsmith::test {
namespace {

/// How every game that is not lost can end, by trying all moves on the referee.
std::vector<Outcome> allEndings(const Level& level) {
    std::vector<Outcome> endings;
    std::set<std::tuple<std::vector<std::string>, int, Score>> seen;
    for (std::vector open{Referee(level)}; !open.empty();) {
        const Referee game = std::move(open.back());
        open.pop_back();
        if (game.isOver() && !game.isLost()) {
            endings.push_back(game.outcome());
        }
        for (const Move& move : game.legalMoves()) {
            Referee next = game;
            next.play(move);
            if (seen.emplace(next.board().rows(), next.movesMade(), next.points()).second) {
                open.push_back(std::move(next));
            }
        }
    }
    return endings;
}

/// What the manual says that a goal makes of an ending: more is better, and nothing is no answer.
std::optional<Score> worthOf(const Outcome& ending, SolveGoal goal, const Rules& rules) {
    const auto when = [](bool counts, Score worth) {
        return counts ? std::optional(worth) : std::nullopt;
    };
    switch (goal) {
    case SolveGoal::best: return when(ending.won || !rules.goal, ending.score);
    case SolveGoal::score: return ending.score;
    case SolveGoal::clear: return when(ending.cleared(), 0);
    case SolveGoal::fewest: return when(ending.cleared(), -ending.moves);
    case SolveGoal::win: return when(ending.won, 0);
    }
    return std::nullopt;
}

/// Calls `check(level, goal, best)` on random levels, with the best worth that brute force finds.
template <class Check>
void forManySolvedLevels(Game game, Check check) {
    forManySeeds([&](Random& random) {
        Level level = randomLevel(random, game, game == Game::tap ? 5 : 4, 3);
        if (game == Game::shoot) {
            level.rules.goal = level.rules.goal.value_or(Goal{});
            level.rules.goal->moves = 1 + random.below(3);
        }
        RC_LOG() << describe(level);
        const std::vector<Outcome> endings = allEndings(level);
        for (const auto& [name, goal] : solveGoalNames) {
            std::optional<Score> best;
            for (const Outcome& ending : endings) {
                best = std::max(best, worthOf(ending, goal, level.rules));
            }
            RC_LOG() << name << '\n';
            check(level, goal, best);
        }
    });
}

class Proofs : public testing::TestWithParam<Game> {};

TEST_P(Proofs, SolveAgreesWithBruteForce) {
    forManySolvedLevels(
        GetParam(), [](const Level& level, SolveGoal goal, std::optional<Score> best) {
            const Solution solution = solve(level, {.goal = goal, .nodes = 200'000'000});
            RC_ASSERT((solution.status == (best ? Status::optimal : Status::impossible)));
            RC_ASSERT(
                (!best || worthOf(must(replay(level, solution.moves)), goal, level.rules) == best));
        });
}

// With no beam to find the best line first, and stopped again and again.
TEST_P(Proofs, ExactSearchAloneAgreesWithBruteForce) {
    forManySolvedLevels(GetParam(), [](const Level& level, SolveGoal goal,
                                       std::optional<Score> best) {
        const Puzzle puzzle{level, Objective::of(goal, level.rules)};
        const auto space = makePackedSpace(puzzle, level.board, {}, bestKernel());
        OutlookTable table(level.board.filledCount() % 2 == 0 ? 0 : 1U << 24U);
        Finding found;
        double done = 0;
        for (std::uint64_t nodes = 1; done < 1; nodes *= 2) {
            popsmith::Run run{puzzle,
                              {},
                              nodes,
                              {Currency::nodes, static_cast<double>(nodes)},
                              found.merit,
                              [] { return false; },
                              [&](Finding better) { found = std::move(better); }};
            done = runExact(run, *space, table);
        }
        RC_ASSERT((found.merit != noMerit) == best.has_value());
        RC_ASSERT((!best || worthOf(must(replay(level, found.line)), goal, level.rules) == best));
    });
}

INSTANTIATE_TEST_SUITE_P(EveryGame, Proofs,
                         testing::Values(Game::collapse, Game::tap, Game::shoot));

} // namespace
} // namespace popsmith::test
