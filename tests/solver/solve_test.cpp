#include "model/formats/files.h"
#include "solver/search/solve.h"
#include "tests/support/levels.h"
#include "tests/support/property.h"

#include <nlohmann/json.hpp>

#include <atomic>
#include <fstream>
#include <set>

namespace popsmith::test {
namespace {

/// Enough to finish any level here that is meant to be proved.
constexpr std::int64_t ampleNodes = 200'000'000;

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

class EveryGame : public testing::TestWithParam<Game> {};

TEST_P(EveryGame, ProofsAgreeWithBruteForceForEveryGoal) {
    forManySeeds([](Random& random) {
        Level level = randomLevel(random, GetParam(), GetParam() == Game::tap ? 5 : 4, 3);
        if (GetParam() == Game::shoot) {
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
            const Solution solution = solve(level, {.goal = goal, .nodes = ampleNodes});
            RC_LOG() << name << '\n';
            RC_ASSERT((solution.status == (best ? Status::optimal : Status::impossible)));
            RC_ASSERT(
                (!best || worthOf(must(replay(level, solution.moves)), goal, level.rules) == best));
        }
    });
}

TEST_P(EveryGame, NodesAndASeedGiveOneAnswerOnAnyThreadsAndKernel) {
    Random random(7);
    const Game game = GetParam();
    const Level level{randomBoard(random, {gridOf(game), 12, 12}, 4, game == Game::shoot ? 6 : 12),
                      {.game = game}};
    const Solution first =
        solve(level, {.nodes = 300'000, .threads = 1, .kernel = Kernel::portable});
    const Solution second = solve(level, {.nodes = 300'000});
    EXPECT_FALSE(first.moves.empty());
    EXPECT_EQ(first.moves, second.moves);
    EXPECT_EQ(first.nodes, second.nodes);
}

TEST_P(EveryGame, ABoardTooLargeToPackGetsAWholeGame) {
    Random random(7);
    const Game game = GetParam();
    Level level{randomBoard(random, {gridOf(game), 120, 90}, 6, game == Game::shoot ? 60 : 90),
                {.game = game}};
    level.rules.queue.assign(200, colourAt(2));
    const Solution solution = solve(level, {.nodes = 1000});
    EXPECT_EQ(solution.status, Status::found);
    EXPECT_EQ(replay(level, solution.moves), must(solution.outcome));
}

INSTANTIATE_TEST_SUITE_P(Solve, EveryGame, testing::Values(Game::collapse, Game::tap, Game::shoot));

TEST(Solve, ProvesTheReferenceLevels) {
    std::ifstream expectations(dataPath("packs/small.expected.jsonl"));
    if (!expectations) {
        GTEST_SKIP() << "no reference data";
    }
    for (const Level& level : loadPack(dataPath("packs/small.popsmith").string().c_str()).levels) {
        nlohmann::json expected;
        expectations >> expected;
        const Solution score = solve(level, {.goal = SolveGoal::score, .nodes = ampleNodes});
        const Solution fewest = solve(level, {.goal = SolveGoal::fewest, .nodes = ampleNodes});
        EXPECT_EQ(score.outcome ? nlohmann::json(score.outcome->score) : nlohmann::json(),
                  expected["best_score"])
            << expected;
        EXPECT_EQ(fewest.outcome ? nlohmann::json(fewest.outcome->moves) : nlohmann::json(),
                  expected["fewest_moves"])
            << expected;
        for (const Solution& solution : {score, fewest}) {
            EXPECT_EQ(solution.status, solution.outcome ? Status::optimal : Status::impossible)
                << expected;
        }
    }
}

TEST(Solve, AWideBoardWithFewMovesIsProved) {
    const std::string row =
        std::string(100, 'a') + std::string(100, 'b') + std::string(100, 'a') + 'c';
    const Solution solution = solve(
        levelFrom(R"({"game": "collapse", "scoring": "jawbreaker", "rows": [")" + row + "\"]}"),
        {.nodes = ampleNodes});
    EXPECT_EQ(solution.status, Status::optimal);
    EXPECT_EQ(must(solution.outcome).score, 100 * 99 + 200 * 199);
}

TEST(Solve, EndlessPlayIsMeasuredByItsFewestShots) {
    const Level level =
        levelFrom(R"({"game": "shoot", "aim": "open", "rows": ["aab.", "...", "...."]})");
    for (const SolveGoal goal : {SolveGoal::best, SolveGoal::score}) {
        const Solution solution = solve(level, {.goal = goal, .nodes = ampleNodes});
        EXPECT_EQ(solution.status, Status::optimal);
        EXPECT_EQ(solution.moves.size(), 3U);
    }
}

TEST(Solve, CancellingReturnsTheBestLineSoFar) {
    Random random(7);
    const Level level{randomBoard(random, {Grid::square, 15, 15}, 5, 15)};
    std::atomic<Score> reported = 0;
    const Solution solution = solve(level, {.seconds = 1e6},
                                    {[&](const Progress& progress) { reported = progress.score; },
                                     [&] { return reported > 0; }});
    EXPECT_EQ(solution.status, Status::found);
    EXPECT_GE(must(solution.outcome).score, reported);
}

TEST(Solve, AStoredSolutionIsKeptUnlessItIsBeatenOrBroken) {
    Random random(7);
    Level level{randomBoard(random, {Grid::square, 15, 15}, 5, 15)};
    const Solution stored = solve(level, {.nodes = 1'000'000});
    level.solution = stored.moves;
    EXPECT_GE(must(solve(level, {.nodes = 1}).outcome).score, must(stored.outcome).score);
    level.solution->pop_back();
    EXPECT_LT(must(solve(level, {.nodes = 1}).outcome).score, must(stored.outcome).score);
}

TEST(Solve, AnInvalidLevelIsNotSearched) {
    const Solution solution = solve(levelFrom(R"({"game": "collapse", "rows": [".aa"]})"), {});
    EXPECT_EQ(solution.status, Status::invalid);
    EXPECT_EQ(solution.problems.size(), 1U);
    EXPECT_FALSE(solution.outcome);
}

} // namespace
} // namespace popsmith::test
