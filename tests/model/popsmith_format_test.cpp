#include "model/formats/popsmith_format.h"
#include "model/level/input_error.h"
#include "solver/graph/validity.h"
#include "tests/support/levels.h"
#include "tests/support/property.h"

namespace popsmith::test {
namespace {

InputError refusalOf(const std::string& text) {
    try {
        readPopsmith(text);
    } catch (const InputError& error) {
        return error;
    }
    throw std::logic_error("accepted: " + text);
}

TEST(PopsmithFormat, AVersion1FileWithEveryKeySavesByteForByte) {
    const std::string text =
        contentsOf(std::filesystem::path(__FILE__).replace_filename("version1.popsmith"));
    const Pack pack = readPopsmith(text);
    EXPECT_EQ(writePopsmith(pack), text);
    EXPECT_TRUE(pack.about.unknownKeys.empty());
    for (const Level& level : pack.levels) {
        EXPECT_TRUE(level.about.unknownKeys.empty());
    }
    EXPECT_EQ(pack.levels[0].rules.scoring().leftSquaredPenalty, 9);
    EXPECT_EQ(pack.levels[1].rules.dropEvery, 4);
    EXPECT_EQ(pack.levels[1].solution, (Line{{{1, 1}, colourAt(1), -1}}));
}

TEST(PopsmithFormat, AnyLevelSurvivesSavingAndLoading) {
    forManySeeds([](Random& random) {
        const Level level = randomLevel(random, gameNames[random.below(3)].value, 12, maxColours);
        RC_ASSERT((readPopsmith(describe(level)).levels == std::vector{level}));
    });
}

TEST(PopsmithFormat, UnknownKeysAreKeptWhereTheyWereAndMakeTheLevelInvalid) {
    const Level level = levelFrom(R"({"game": "tap", "rows": ["aa"], "min_grup": [2.50],
        "goal": {"mvoes": 1}, "scoring": {"per_cell": 1, "per_drop": 1, "x": 1},
        "solution": [{"row": 1, "col": 1, "why": "so"}]})");
    std::vector<std::string> keys;
    for (const Problem& problem : findProblems(level)) {
        keys.push_back(problem.subject);
    }
    EXPECT_EQ(keys,
              (std::vector<std::string>{"scoring.x", "goal.mvoes", "solution/0.why", "min_grup"}));
    EXPECT_EQ(readPopsmith(describe(level)).levels.front(), level);
}

TEST(PopsmithFormat, AByteOrderMarkAndCrlfChangeNothing) {
    EXPECT_EQ(
        readPopsmith("\xEF\xBB\xBF" + packText("\r\n{\"game\": \"tap\",\r\n\"rows\": [\"ab\"]}")),
        readPopsmith(packText(R"({"game": "tap", "rows": ["ab"]})")));
}

TEST(PopsmithFormat, ABadLevelIsRefusedWithItsNumberAndKey) {
    const std::vector<std::tuple<std::string, Fault, std::string>> cases{
        {R"("rows": [])", Fault::noRows, "rows"},
        {R"("rows": ["a"])", Fault::boardTooNarrow, "rows"},
        {R"("rows": ["aa", "aa"])", Fault::rowLength, "rows"},
        {R"("rows": ["aA"])", Fault::badCell, "rows"},
        {R"("rows": ["aa", 1])", Fault::expectedText, "rows #2"},
        {R"("rows": [")" + std::string(501, 'a') + "\"]", Fault::boardTooLarge, "rows"},
        {R"("name": "no rows")", Fault::missingKey, ""},
        {R"("game": "tap")", Fault::duplicateKey, ""},
        {R"("goal": {"moves": 1, "moves": 2})", Fault::duplicateKey, "goal"},
        {R"("goal": {"moves": 0})", Fault::expectedInteger, "goal.moves"},
        {R"("goal": {"score": 9223372036854775808})", Fault::expectedInteger, "goal.score"},
        {R"("goal": {"clear": 1})", Fault::expectedBoolean, "goal.clear"},
        {R"("goal": true)", Fault::expectedObject, "goal"},
        {R"("min_group": 2.5)", Fault::expectedInteger, "min_group"},
        {R"("drop_every": -1)", Fault::expectedInteger, "drop_every"},
        {R"("queue": "")", Fault::expectedColours, "queue"},
        {R"("scoring": "pop")", Fault::expectedOneOf, "scoring"},
        {R"("scoring": {"per_cell": 1000001})", Fault::expectedInteger, "scoring.per_cell"},
        {R"("rows": ["aa"], "stars": [1, 2])", Fault::expectedStars, "stars"},
    };
    for (const auto& [members, fault, key] : cases) {
        const InputError error = refusalOf(
            packText(R"({"game": "tap", "rows": ["aa"]}, {"game": "tap", )" + members + "}"));
        EXPECT_EQ(error.fault(), fault) << members;
        EXPECT_EQ(error.place().level, 2) << members;
        EXPECT_EQ(error.place().key, key) << members;
    }
}

TEST(PopsmithFormat, ABadPackIsRefused) {
    EXPECT_EQ(refusalOf(" \n").fault(), Fault::emptyFile);
    EXPECT_EQ(refusalOf("[1]").fault(), Fault::notAPack);
    EXPECT_EQ(refusalOf(R"({"popsmith": 2, "stages": 1})").fault(), Fault::newerVersion);
    EXPECT_EQ(refusalOf(packText("")).fault(), Fault::noLevels);
    EXPECT_EQ(refusalOf(std::string(100'000, '[')).fault(), Fault::nestedTooDeep);
    const InputError syntax = refusalOf("{\n  \"popsmith\": 1,\n  }");
    EXPECT_EQ(syntax.fault(), Fault::badJson);
    EXPECT_EQ(std::pair(syntax.place().line, syntax.place().column), std::pair(3, 3));
}

} // namespace
} // namespace popsmith::test
