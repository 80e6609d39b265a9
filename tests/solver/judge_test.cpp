#include "solver/judge/judges.h"
#include "tests/support/levels.h"

#include <gtest/gtest.h>

#include <sstream>

namespace popsmith::test {
namespace {

std::string answer(Judge judge, const std::string& text, popstar::Variant variant = {}) {
    std::istringstream input(text);
    std::ostringstream output;
    answerJudge(judge, input, output, variant);
    return output.str();
}

TEST(Judge, ReproducesTheReferenceData) {
    if (!exists(dataPath("judge"))) {
        GTEST_SKIP() << "no reference data";
    }
    int files = 0;
    for (std::filesystem::path path : std::filesystem::directory_iterator(dataPath("judge"))) {
        if (path.extension() == ".in") {
            const std::string name = path.filename().string();
            const std::string given = answer(
                must(valueNamed(judgeNames, name.substr(0, name.find('-')))), contentsOf(path));
            EXPECT_EQ(given, contentsOf(path.replace_extension(".ans"))) << name;
            ++files;
        }
    }
    EXPECT_GE(files, 3);
}

TEST(Judge, Hdu1547CountsBubblesThatAlreadyFloatedOnlyIfTheShotBursts) {
    EXPECT_EQ(answer(Judge::hdu1547, "3 3 1 1\naaa\nEE\nEbE\n"
                                     "3 3 1 1\r\naab\r\nEE\r\nEbE\r\n\r\n"
                                     "2 2 2 1\naa\nE"),
              "4\n0\n0\n");
}

TEST(Judge, PopstarFollowsTheVariant) {
    const std::string input = "2 2\n1 1\n2 3\n1 1\n1 1\n";
    EXPECT_EQ(answer(Judge::popstar, input), "2\nempty!\n");
    EXPECT_EQ(answer(Judge::popstar, input, {.minGroup = 3}), "only one!\nonly one!\n");
    EXPECT_EQ(answer(Judge::popstar, "2 1\n1 1\n2 3\n2 1\n", {.origin = popstar::Origin::bottom}),
              "2\n");
}

TEST(Judge, Poj1027BreaksATieByTheLeftmostThenLowestCell) {
    std::string input = "1\n";
    for (int row = 0; row < 10; ++row) {
        input += std::string(15, row < 5 ? 'R' : 'G') + '\n';
    }
    EXPECT_EQ(answer(Judge::poj1027, input),
              "Game 1:\n\nMove 1 at (1,1): removed 75 balls of color G, got 5329 points.\n"
              "Move 2 at (1,1): removed 75 balls of color R, got 5329 points.\n"
              "Final score: 11658, with 0 balls remaining.\n");
}

TEST(Judge, ABadCaseIsPlacedAfterTheGoodOnesAreAnswered) {
    std::istringstream input("2 2 1 1\naa\na\n2 2 1 1\naa\naa\n");
    std::ostringstream output;
    try {
        answerJudge(Judge::hdu1547, input, output);
        FAIL() << "a row of the wrong length was accepted";
    } catch (const InputError& error) {
        EXPECT_EQ(error.fault(), Fault::rowLength);
        EXPECT_EQ(std::pair(error.place().judgeCase, error.place().line), std::pair(2, 6));
    }
    EXPECT_EQ(output.str(), "3\n");
    EXPECT_THROW(answer(Judge::hdu1547, "501 2 1 1"), InputError);
    EXPECT_THROW(answer(Judge::popstar, "1 1\n1\n2 1"), InputError);
    EXPECT_THROW(answer(Judge::poj1027, "1\nRGB"), InputError);
}

} // namespace
} // namespace popsmith::test
