#include "app/jobs/export_job.h"
#include "tests/app/program.h"
#include "tests/support/levels.h"

#include <QDirIterator>
#include <gtest/gtest.h>

namespace popsmith::test {
namespace {

struct Mistake {
    const char* name;
    const char* right;
    const char* wrong;
};

struct Package {
    const char* options;
    Level level;
    std::vector<Mistake> mistakes;
};

std::vector<Package> packages() {
    Random random(1);
    const Mistake snake{"a search that gives up", "while (next < found.size())",
                        "while (next < found.size() && next < 4000)"};
    const Mistake pairStays{"a pair stays", "minGroup = 2", "minGroup = 3"};
    const Mistake oneColumn{
        "one column closes",
        R"(columns.erase(std::remove(columns.begin(), columns.end(), ""), columns.end());)",
        R"(auto gap = std::find(columns.begin(), columns.end(), ""); if (gap != columns.end()) columns.erase(gap);)"};
    const Level square{randomBoard(random, {Grid::square, 6, 6}, 3, 6)};
    return {
        {"hdu1547",
         {randomBoard(random, {Grid::hex, 6, 8}, 3, 3), {.game = Game::shoot}},
         {{"row parity", "row % 2 == 0 ? col - 1", "row % 2 == 1 ? col - 1"},
          {"square neighbours", "visit(row + step, diagonal);", ""},
          {"a pair bursts", "minGroup = 3", "minGroup = 2"},
          {"three stay", "minGroup = 3", "minGroup = 4"},
          {"too small a board", "row < height && col >= 0", "row < height && row < 99 && col >= 0"},
          snake}},
        {"popstar",
         square,
         {pairStays,
          oneColumn,
          snake,
          {"too small a board", "x >= 0 && x <", "x >= 0 && x < 199 && x <"}}},
        {"popstar --origin bottom --min-group 3",
         square,
         {{"three stay", "minGroup = 3", "minGroup = 4"}}},
        {"poj1027", {randomBoard(random, {Grid::square, 15, 10}, 3, 10)}, {pairStays, oneColumn}}};
}

class JudgePackage : public testing::TestWithParam<int> {
protected:
    /// The inputs on which a program with this source gives a wrong answer.
    QStringList failuresOf(const std::string& source, const QStringList& inputs) const {
        EXPECT_EQ(scratch.run("g++ -x c++ - -o solution", source).status, 0);
        QStringList failures;
        for (const QString& input : inputs) {
            if (scratch.run("./solution", scratch.read(input)).output !=
                scratch.read(input.chopped(2) + "ans")) {
                failures << input;
            }
        }
        return failures;
    }

    Scratch scratch;
};

TEST_P(JudgePackage, HoldsTogetherAndCatchesMistakes) {
    const Package package = packages()[GetParam()];
    const QString command =
        QString("popsmith export - --layout icpc --traps --judge ") + package.options;
    ASSERT_EQ(scratch.run(command + " -o a.zip", describe(package.level)).status, 0);
    scratch.run("env TZ=Asia/Tokyo " + command + " -o b.zip", describe(package.level));
    EXPECT_TRUE(scratch.read("a.zip") == scratch.read("b.zip"));
    ASSERT_EQ(scratch.run("unzip a.zip").status, 0);
    ASSERT_EQ(scratch.run("g++ input_validators/validator.cpp -o validator").status, 0);
    QStringList inputs;
    for (QDirIterator files(scratch.path("data"), {"*.in"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const std::string input = scratch.read(inputs.emplace_back(files.next()));
        EXPECT_EQ(scratch.run("./validator", input).status, 42) << inputs.back().toStdString();
        EXPECT_EQ(scratch.run("./validator", input + ' ').status, 43);
    }
    inputs.sort();
    const std::string solution = scratch.read("submissions/accepted/solution.cpp");
    EXPECT_TRUE(failuresOf(solution, inputs).isEmpty());
    for (const auto& [name, right, wrong] : package.mistakes) {
        const QString source = QString::fromStdString(solution).replace(right, wrong);
        // The sample and the first secret case are the level's own, and the rest are the traps.
        EXPECT_FALSE(failuresOf(source.toStdString(), inputs.sliced(2)).isEmpty()) << name;
    }
}

INSTANTIATE_TEST_SUITE_P(EveryJudge, JudgePackage, testing::Range(0, 4));

TEST(JudgeExport, AShotsCaseIsTheBoardAtThatMoment) {
    const Level level =
        levelFrom(R"({"game": "shoot", "aim": "open", "queue": "ba", "rows": ["aab", ".."],
                                     "solution": [{"row": 2, "col": 2}, {"row": 2, "col": 1}], "goal": {"clear": false}})");
    const Export played = exportLevels({.levels = {level}}, {0}, {.format = Format::hdu1547});
    EXPECT_EQ(played.files[0], "2 3 2 2\naab\nEb\n2 3 2 1\naab\nab\n");
    EXPECT_EQ(played.sampleAnswer, "0\n3\n");
    EXPECT_EQ(exportLevels({.levels = {level}}, {0},
                           {.format = Format::hdu1547, .moves = MoveSource::bursts})
                  .sampleAnswer,
              "3\n");
}

TEST(JudgeExport, AFlatZipHasNumberedPairsAndANameStaysText) {
    const Scratch scratch;
    const std::string pack = R"({"name": "a: \\input{x} 5%\n#",)" +
                             packText(R"({"game": "collapse", "rows": ["zz", "zy"]})").substr(1);
    scratch.run("popsmith export - --judge popstar -o flat.zip", pack);
    EXPECT_EQ(scratch.run("unzip -p flat.zip 1.in 1.out").output, "2 1\n2 2\n2 1\n1 1\n3\n");
    scratch.run("popsmith export - --judge popstar --layout icpc -o icpc.zip", pack);
    EXPECT_EQ(scratch.run("unzip -p icpc.zip problem.yaml").output,
              "name: \"a: \\\\input{x} 5% #\"\n");
    EXPECT_TRUE(scratch.run("unzip -p icpc.zip problem_statement/problem.zh.tex")
                    .output.starts_with(R"(\problemname{a: \textbackslash{}input\{x\} 5\% \#})"));
}

TEST(JudgeExport, ALevelThatDoesNotFitIsRefusedWithTheReason) {
    const std::vector<std::tuple<std::string, Format, Fault>> cases{
        {R"("game": "collapse", "rows": ["aa"])", Format::popstar, Fault::cannotHoldSize},
        {R"("game": "collapse", "rows": ["a.", "aa"])", Format::popstar, Fault::cannotHoldGaps},
        {R"("game": "collapse", "rows": ["abc", "def", "ghh"])", Format::popstar,
         Fault::tooManyColours},
        {R"("game": "collapse", "rows": ["a"], "judge": [{"row": 2, "col": 1}])", Format::popstar,
         Fault::moveOffBoard},
        {R"("game": "tap", "rows": ["a..", ".b"])", Format::hdu1547, Fault::cannotHoldFloating},
        {R"("game": "tap", "rows": ["aa", "a"])", Format::poj1027, Fault::cannotHoldGame}};
    for (const auto& [members, format, fault] : cases) {
        try {
            exportLevels({.levels = {levelFrom('{' + members + '}')}}, {0}, {.format = format});
            ADD_FAILURE() << members;
        } catch (const InputError& error) {
            EXPECT_EQ(error.fault(), fault) << members;
        }
    }
}

} // namespace
} // namespace popsmith::test
