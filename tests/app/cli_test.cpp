#include "tests/app/program.h"
#include "tests/support/levels.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <csignal>

namespace popsmith::test {
namespace {

constexpr const char* middleFirst =
    R"({"name": "Middle first", "game": "collapse", "rows": ["aabba"]})";

TEST(Cli, JsonHasALineForEachLevel) {
    const auto [status, output, errors] = Program("solve - --json", packText(middleFirst)).finish();
    EXPECT_EQ(status, 0);
    EXPECT_EQ(errors, "");
    EXPECT_EQ(output.substr(0, output.find("\"seconds\":")),
              R"({"level":1,"name":"Middle first","status":"optimal","score":2065,"won":true,)"
              R"("cleared":true,"left":0,"moves":[{"row":1,"col":3},{"row":1,"col":1}],)");
    EXPECT_EQ(std::ranges::count(output, '\n'), 1);
}

TEST(Cli, TextShowsTheBoardAndTheClicksAndKeepsANameAsText) {
    const auto result =
        Program("solve -",
                packText(R"({"name": "\u001b[2J", "game": "collapse", "rows": ["aab"]})"))
            .finish();
    EXPECT_EQ(result.output, "Level 1: \\x1b[2J (collapse)\n"
                             "     1  2  3 \n"
                             "  1  a  a  b \n"
                             "   1. row 1, column 1: removes 2, scores 20\n"
                             "      end bonus: 1980\n"
                             "Optimal: this score is proved the best.\n"
                             "Score 2000 in 1 move, 1 left.\n");
}

TEST(Cli, ALevelWithNoAnswerGivesStatus1UnlessItIsLeftOut) {
    const std::string pack =
        packText(std::string(middleFirst) + R"(, {"game": "collapse", "rows": [".a"]})");
    const auto result = Program("solve - --json --level 2", pack).finish();
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(nlohmann::json::parse(result.output)["problems"][0]["code"], "unsettled");
    EXPECT_EQ(Program("solve - --level 1", pack).finish().status, 0);
}

TEST(Cli, ARuleOnThePackInsteadOfTheLevelIsNotIgnored) {
    const auto result =
        Program("solve -", R"({"min_group": 3,)" + packText(middleFirst).substr(1)).finish();
    EXPECT_EQ(result.status, 1);
    EXPECT_NE(result.output.find("min_group"), std::string::npos);
}

TEST(Cli, BadInputGivesStatus2AndNamesFilePlaceAndCause) {
    const auto [status, output, errors] =
        Program("solve -", packText(R"({"game": "collapse", "rows": ["aa", "a%"]})")).finish();
    EXPECT_EQ(status, 2);
    EXPECT_EQ(output, "");
    EXPECT_EQ(errors, "popsmith: standard input: level 1, rows: row 2, column 2 is \"%\", but a "
                      "cell is one of: a-z .\n");
}

TEST(Cli, AnOpeningIsPlayedFirstOrRefusedByItsMove) {
    const std::string pack = packText(middleFirst);
    EXPECT_EQ(nlohmann::json::parse(
                  Program("solve - --json --opening 1,1", pack).finish().output)["score"],
              2020);
    EXPECT_EQ(Program("solve - --opening 1,3;900,0", pack).finish().errors,
              "popsmith: standard input: level 1: move 2 of the opening is not legal\n");
}

TEST(Cli, BadUsageGivesStatus2) {
    for (const char* arguments :
         {"", "frobnicate", "solve", "solve missing.popsmith", "solve - --time 0",
          "solve - --time nan", "solve - --goal most", "solve - --level 2", "solve - --level 1-",
          "solve - --threads 0", "solve - --opening 1,2,3", "solve - --seed -1", "judge uva",
          "judge hdu1547 .", "judge hdu1547 --min-group 2"}) {
        const auto result = Program(arguments, packText(middleFirst)).finish();
        EXPECT_EQ(result.status, 2) << arguments;
        EXPECT_NE(result.errors, "") << arguments;
    }
}

TEST(Cli, AJudgeAnswersACaseBeforeTheNextArrives) {
    Program judge("judge hdu1547", "2 2 2 1\naa\na\n");
    EXPECT_EQ(judge.nextLine(), "3\n");
    judge.process().write("2 2 2 1\naa\nb\n");
    EXPECT_EQ(judge.finish().output, "0\n");
}

#ifdef Q_OS_UNIX
TEST(Cli, CtrlCPrintsTheLevelInHandAndStops) {
    Random random(3);
    const nlohmann::json hard{{"game", "collapse"},
                              {"rows", randomBoard(random, {Grid::square, 15, 15}, 5, 15).rows()}};
    Program solver("solve - --json --time 1000",
                   packText(middleFirst + (',' + hard.dump()) + ',' + hard.dump()));
    solver.process().closeWriteChannel();
    solver.nextLine();
    solver.process().waitForFinished(500); // Lets the search get under way.
    kill(static_cast<pid_t>(solver.process().processId()), SIGINT);
    const auto result = solver.finish();
    EXPECT_EQ(result.status, 130);
    const auto line = nlohmann::json::parse(result.output);
    EXPECT_EQ(line["level"], 2);
    EXPECT_EQ(line["status"], "found");
}
#endif

} // namespace
} // namespace popsmith::test
