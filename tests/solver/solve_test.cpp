#include "model/formats/files.h"
#include "solver/search/solve.h"
#include "tests/support/levels.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <atomic>
#include <fstream>

namespace popsmith::test {
namespace {

/// Enough to finish any level here that is meant to be proved.
constexpr std::int64_t ampleNodes = 200'000'000;

class EveryGame : public testing::TestWithParam<Game> {};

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

TEST(Solve, AnOpeningIsKeptAndWhatIsProvedFollowsIt) {
    const Level level = levelFrom(R"({"game": "collapse", "rows": ["aabba"]})");
    const Solution spoilt = solve(level, {.nodes = ampleNodes, .opening = {at(1, 1)}});
    EXPECT_EQ(spoilt.status, Status::optimal);
    EXPECT_EQ(must(spoilt.outcome).score, 20 + 20 + 1980);
    EXPECT_EQ(solve(level, {.goal = SolveGoal::clear, .opening = {at(1, 1)}}).status,
              Status::impossible);
    EXPECT_EQ(must(solve(level, {.opening = {at(1, 3), at(1, 1)}}).outcome).score, 2065);
    EXPECT_THROW(solve(level, {.opening = {at(1, 5)}}), InputError);
}

TEST(Solve, AnUnprovedAnswerComesWithABound) {
    Random random(7);
    const Level level{randomBoard(random, {Grid::square, 15, 15}, 5, 15),
                      {.statedScoring = scorings::samegame}};
    Score eachColourAtOnce = 1000;
    for (const int count : level.board.colourCounts()) {
        eachColourAtOnce += scorings::samegame.forBurst(count);
    }
    EXPECT_EQ(solve(level, {.nodes = 1000}).bound, eachColourAtOnce);
    EXPECT_EQ(solve(level, {.goal = SolveGoal::fewest, .nodes = 2'000'000}).bound, 5);
}

TEST(Solve, AnInvalidLevelIsNotSearched) {
    const Solution solution = solve(levelFrom(R"({"game": "collapse", "rows": [".aa"]})"), {});
    EXPECT_EQ(solution.status, Status::invalid);
    EXPECT_EQ(solution.problems.size(), 1U);
    EXPECT_FALSE(solution.outcome);
}

} // namespace
} // namespace popsmith::test
