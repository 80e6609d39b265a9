#include "model/level/patch.h"
#include "model/level/shapes.h"
#include "solver/design/analysis.h"
#include "solver/design/check.h"
#include "solver/design/duplicates.h"
#include "solver/design/generator.h"
#include "solver/design/lint.h"
#include "solver/design/repair.h"
#include "tests/support/levels.h"
#include "tests/support/property.h"

namespace popsmith::test {
namespace {

bool isWonByItsSolution(const Level& level) {
    return must(replay(level, must(level.solution))).won;
}

TEST(Check, NamesEachCause) {
    const std::vector<std::tuple<std::string, Verdict, ProblemCode, std::size_t>> cases{
        {R"("game": "collapse", "rows": ["aab"])", Verdict::impossible, ProblemCode::rareColour, 1},
        {R"("game": "collapse", "rows": ["abab"])", Verdict::impossible, ProblemCode::unwinnable,
         0},
        {R"("game": "tap", "rows": ["aaabb"])", Verdict::impossible, ProblemCode::stuckCeiling, 2},
        {R"("game": "shoot", "queue": "a", "rows": ["aab", ".."])", Verdict::impossible,
         ProblemCode::missingColour, 1},
        {R"("game": "shoot", "queue": "a", "rows": ["a.", "."])", Verdict::impossible,
         ProblemCode::stuckCeiling, 1},
        {R"("game": "collapse", "rows": ["aabaa"], "goal": {"score": 2021})", Verdict::impossible,
         ProblemCode::targetTooHigh, 0},
        {R"("game": "collapse", "rows": ["aa"], "solution": [])", Verdict::winnable,
         ProblemCode::staleSolution, 0},
        {R"("game": "shoot", "rows": ["aa", "."], "goal": {"moves": 1})", Verdict::winnable,
         ProblemCode::needsDeal, 0}};
    for (const auto& [members, verdict, code, cells] : cases) {
        const Check check = checkLevel(levelFrom('{' + members + '}'), {.nodes = 1'000'000});
        EXPECT_EQ(check.verdict, verdict) << members;
        ASSERT_EQ(check.problems.size(), 1U) << members;
        EXPECT_EQ(check.problems[0].code, code) << members;
        EXPECT_EQ(check.problems[0].cells.size(), cells) << members;
    }
}

TEST(Check, AnObstacleIsAProof) {
    forManySeeds([](Random& random) {
        const Level level = randomLevel(random, gameNames[random.below(3)].value, 4, 3);
        if (!findObstacles(level).empty() && !level.rules.isEndless()) {
            RC_ASSERT((solve(level, {.goal = SolveGoal::win, .nodes = 100'000'000}).status ==
                       Status::impossible));
        }
    });
}

TEST(Duplicates, AreFoundUpToColoursAndWhereItIsFairAMirror) {
    const auto same = [](const std::string& rules, const char* first, const char* second) {
        const auto levelOf = [&](const char* rest) {
            return levelFrom('{' + rules + ", \"rows\": " + rest + '}');
        };
        return fingerprintOf(levelOf(first)) == fingerprintOf(levelOf(second));
    };
    EXPECT_TRUE(same(R"("game": "collapse")", R"(["aab."])", R"(["xyy."])"));
    EXPECT_FALSE(same(R"("game": "collapse")", R"(["aab."])", R"(["aba."])"));
    EXPECT_FALSE(same(R"("game": "collapse")", R"(["aab"])", R"(["aab"], "min_group": 3)"));
    EXPECT_TRUE(same(R"("game": "shoot", "aim": "open")", R"(["ab."], "queue": "a")",
                     R"([".ab"], "queue": "b")"));
    EXPECT_FALSE(same(R"("game": "shoot", "aim": "open")", R"(["ab."], "queue": "a")",
                      R"([".ab"], "queue": "a")"));
    EXPECT_FALSE(same(R"("game": "shoot")", R"(["ab."])", R"([".ba"])"));
}

TEST(Bots, PlayByTheReferee) {
    forManySeeds([](Random& random) {
        const Level level = randomLevel(random, gameNames[random.below(3)].value, 7, 4);
        const Arena arena(level);
        std::vector<Turn> game;
        arena.play(botNames[random.below(3)].value, random, game);
        Referee referee(level);
        for (std::size_t turn = 1; turn < game.size() && !referee.isHalted(); ++turn) {
            must(referee.play(game[turn].move.expanded()));
        }
        RC_ASSERT((arena.outcomeAfter(game, level.rules.moveLimit().value_or(1'000'000)) ==
                   referee.outcome()));
    });
}

TEST(Analysis, FindsTheTrapAndTheRandomBotsTrueRate) {
    const Level level = levelFrom(R"({"game": "collapse", "rows": ["aabba"]})");
    const Analysis analysis = analyse(level, 1);
    const auto [low, high] = must(analysis.trial).bots[0].interval();
    EXPECT_NEAR((low + high) / 2, 0.5, 0.05);
    EXPECT_NEAR(
        high - low,
        2 * 1.96 * std::sqrt(0.25 / static_cast<double>(must(analysis.trial).bots[0].games.size())),
        0.001);
    EXPECT_EQ(analysis.firstMoves.at(0).safety, Safety::fatal);
    EXPECT_EQ(analysis.firstMoves.at(1).safety, Safety::safe);
    EXPECT_EQ(analysis.suggestedMoveLimit, 2);
    EXPECT_EQ(analysis.bestScore, 2065);
}

TEST(Analysis, DifficultyRisesWithColoursAndFewerMovesEvenWhereNoBotWins) {
    Random random(2);
    const auto graded = [](const Level& level) { return must(runBots(level, 1, 0.2)); };
    Level level{randomBoard(random, {Grid::square, 9, 9}, 3, 9)};
    double last = graded(level).difficulty();
    EXPECT_GT(graded({randomBoard(random, {Grid::square, 9, 9}, 5, 9)}).difficulty(), last + 10);
    for (const int moves : {12, 5, 2}) {
        level.rules.goal = Goal{.moves = moves};
        const double harder = graded(level).difficulty();
        EXPECT_GT(harder, std::exchange(last, harder));
        EXPECT_LT(last, 100);
    }
    EXPECT_EQ(graded(level).bots[2].wins(), 0);
}

class Generator : public testing::TestWithParam<Game> {};

TEST_P(Generator, MakesDistinctSymmetricSolvedLevelsOfTheDifficultyAsked) {
    const Game game = GetParam();
    const GenerateOptions options{.base = {Board(Geometry(gridOf(game), 8, 8)), {.game = game}},
                                  .colours = 3,
                                  .count = 3,
                                  .difficulty = 40,
                                  .symmetric = true};
    const std::vector<Level> levels = generate(options);
    EXPECT_EQ(levels, generate(options));
    EXPECT_EQ(firstTwins(levels), (std::vector{0, 1, 2}));
    for (const Level& level : levels) {
        EXPECT_TRUE(isWonByItsSolution(level) && must(level.rules.goal).needsClear());
        EXPECT_EQ(level.rules.queue.empty(), game != Game::shoot);
        EXPECT_EQ(coloursIn(level.board.colourCounts()).size(), 3U);
        EXPECT_NEAR(must(difficultyOf(level)), 40, difficultyTolerance);
        level.board.geometry().forEachCell([&](Cell cell) {
            EXPECT_EQ(level.board[cell], level.board[mirrored(level.board.geometry(), cell)]);
        });
    }
}

INSTANTIATE_TEST_SUITE_P(EveryGame, Generator,
                         testing::Values(Game::collapse, Game::tap, Game::shoot));

TEST(Repair, OffersVerifiedChangesOfEachKind) {
    const auto repairsOf = [](const std::string& members) {
        const std::vector<Level> repairs = findRepairs(levelFrom('{' + members + '}'), 600);
        EXPECT_TRUE(std::ranges::all_of(repairs, isWonByItsSolution)) << members;
        return repairs;
    };
    EXPECT_EQ(repairsOf(R"("game": "collapse", "rows": ["aab"])").at(0).board.rows().front(),
              "aaa");
    EXPECT_EQ(repairsOf(R"("game": "collapse", "rows": ["aabb"], "goal": {"moves": 1})")
                  .back()
                  .rules.moveLimit(),
              2);
    EXPECT_EQ(must(repairsOf(R"("game": "collapse", "rows": ["aa"], "goal": {"score": 9999})")
                       .back()
                       .rules.goal)
                  .score,
              2020);
    EXPECT_EQ(
        lettersOf(
            repairsOf(R"("game": "shoot", "queue": "b", "rows": ["aa", "."])").back().rules.queue),
        "a");
    EXPECT_EQ(repairsOf(R"("game": "tap", "rows": ["aaa..", "...b"])").at(0).board.filledCount(),
              3);
    const Level needsThree = levelFrom(R"({"game": "tap", "rows": ["aaabaacaadaa"]})");
    EXPECT_GE(cellsChanged(needsThree.board, findRepairs(needsThree, 600).at(0).board).size(), 2U);
}

} // namespace
} // namespace popsmith::test
