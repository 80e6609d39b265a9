#include "solver/graph/validity.h"
#include "tests/support/levels.h"
#include "tests/support/property.h"

#include <nlohmann/json.hpp>

#include <fstream>

namespace popsmith::test {
namespace {

using Rows = std::vector<std::string>;

TEST(Referee, CellsFallAndEveryEmptyColumnCloses) {
    const Level level = levelFrom(R"({"game": "collapse", "rows": ["bacad", "caaab"]})");
    Referee referee(level);
    EXPECT_FALSE(referee.play(at(1, 1)));
    EXPECT_FALSE(referee.play(at(3, 1)));
    EXPECT_EQ(must(referee.play(at(2, 3))).points, 125);
    EXPECT_EQ(referee.board().rows(), (Rows{"b.d..", "ccb.."}));
}

TEST(Referee, OnlyAWholeLegalGameReplays) {
    const Level level =
        levelFrom(R"({"game": "collapse", "rows": ["aabba"], "goal": {"score": 2065}})");
    EXPECT_EQ(replay(level, {at(1, 3), at(1, 1)}), (Outcome{2065, 2, 0, false, true}));
    EXPECT_EQ(replay(level, {at(1, 1), at(1, 1)}), (Outcome{2020, 2, 1, false, false}));
    EXPECT_FALSE(replay(level, {at(1, 3)}));
    EXPECT_FALSE(replay(level, {at(1, 3), at(1, 1), at(1, 1)}));
}

TEST(Referee, ATapDropsWhatHungFromTheGroupAndWallsHoldNothing) {
    const Level level = levelFrom(R"({"game": "tap", "rows": ["aaab", "c.b", "d..."]})");
    Referee referee(level);
    const Effect effect = must(referee.play(at(1, 1)));
    EXPECT_EQ(effect.dropped.size(), 2U);
    EXPECT_EQ(effect.points, 70);
    EXPECT_EQ(referee.board().rows(), (Rows{"...b", "..b", "...."}));
    EXPECT_TRUE(referee.isOver());
}

TEST(Referee, AnOpenShotNeedsAWayInAndTheQueuesColour) {
    const Level level = levelFrom(R"({"game": "shoot", "aim": "open", "queue": "ab",
                                     "rows": ["a.a.", "bb.", "....", "..."]})");
    Referee referee(level);
    EXPECT_FALSE(referee.play(at(1, 2))); // Sealed in.
    EXPECT_FALSE(referee.play(at(4, 1))); // Touches nothing.
    EXPECT_FALSE(referee.play({{0, 3}, colourAt(1)}));
    EXPECT_EQ(must(referee.play(at(1, 4))).points, 0);
    EXPECT_EQ(must(referee.play(at(3, 1))).points, 30);
    EXPECT_TRUE(referee.isOver());
}

TEST(Referee, TheCeilingCanLoseTheGameAfterTheLastShot) {
    const Level level = levelFrom(R"({"game": "shoot", "aim": "open", "queue": "b", "drop_every": 1,
                                     "rows": ["a..", ".."], "goal": {"clear": false}})");
    EXPECT_TRUE(must(replay(level, {at(1, 3)})).won);
    EXPECT_TRUE(must(replay(level, {at(2, 1)})).lost);
    EXPECT_FALSE(must(replay(level, {at(2, 1)})).won);
}

TEST(Referee, TheLargestBoardOfOneColourGoesInOneMove) {
    Random random(1);
    for (const Game game : {Game::collapse, Game::tap}) {
        const Level level{randomBoard(random, {gridOf(game), 500, 500}, 1, 500), {.game = game}};
        const Outcome outcome = must(replay(level, {at(250, 250)}));
        EXPECT_TRUE(outcome.cleared());
        EXPECT_EQ(outcome.score, game == Game::tap ? 2'497'500 : 312'500'002'000);
    }
}

TEST(Referee, TheLocalSearchDropsExactlyWhatASearchFromTheCeilingDoes) {
    forManySeeds([](Random& random) {
        const Level level = randomLevel(random, Game::tap, 24, 4);
        Referee referee(level);
        for (Line moves; !(moves = referee.legalMoves()).empty();) {
            Board expected = referee.board();
            Effect effect = must(referee.play(moves[random.below(moves.size())]));
            for (const Slot slot : effect.burst) {
                expected[slot] = Colour::none;
            }
            std::ranges::sort(effect.dropped);
            RC_ASSERT(effect.dropped == Connectivity().floating(expected));
        }
    });
}

TEST(Referee, TheLauncherLandsAsInTheReferenceData) {
    std::ifstream file(dataPath("launcher.jsonl"));
    if (!file) {
        GTEST_SKIP() << "no reference data";
    }
    int boards = 0;
    for (std::string line; std::getline(file, line); ++boards) {
        const auto sample = nlohmann::json::parse(line);
        const Level level = levelFrom(R"({"game": "shoot", "drop_every": 1, "rows": )" +
                                      sample["rows"].dump() + "}");
        const Referee referee(level.board, level.rules,
                              level.board.geometry().height() - sample["depth"].get<int>());
        for (int angle = -Move::maxAngle; angle <= Move::maxAngle; ++angle) {
            const auto& cell = sample["landings"][angle + Move::maxAngle];
            EXPECT_EQ(referee.landingAt(angle),
                      cell.is_null() ? std::nullopt : std::optional(at(cell[0], cell[1]).cell))
                << "board " << boards << ", angle " << angle;
        }
    }
    EXPECT_GT(boards, 0);
}

TEST(Validity, NamesEachProblemAndItsCells) {
    const std::vector<std::tuple<std::string, ProblemCode, std::vector<Cell>>> cases{
        {R"("game": "tap", "rows": ["a..", ".b"])", ProblemCode::floating, {{1, 1}}},
        {R"("game": "collapse", "rows": ["aa", "a."])", ProblemCode::unsettled, {{1, 1}}},
        {R"("game": "collapse", "rows": ["..a", "a.a"])", ProblemCode::unsettled, {{1, 1}}},
        {R"("game": "shoot", "rows": [".."])", ProblemCode::empty, {}},
        {R"("game": "shoot", "rows": ["ab", "a"])", ProblemCode::noRoom, {}},
    };
    for (const auto& [members, code, cells] : cases) {
        const std::vector<Problem> problems = findProblems(levelFrom('{' + members + '}'));
        ASSERT_EQ(problems.size(), 1U) << members;
        EXPECT_EQ(problems[0].code, code) << members;
        EXPECT_EQ(problems[0].cells, cells) << members;
    }
}

} // namespace
} // namespace popsmith::test
