#include "app/jobs/export_job.h"
#include "app/jobs/import_job.h"
#include "model/formats/json_text.h"
#include "model/level/patch.h"
#include "tests/app/program.h"
#include "tests/support/levels.h"
#include "tests/support/property.h"

#include <QImage>
#include <QXmlStreamReader>

namespace popsmith::test {
namespace {

std::string rowsRead(const std::string& text, const ReadOptions& options = {}) {
    std::string all;
    for (const Level& level : importText(text, options).pack.levels) {
        all += (all.empty() ? "" : " ") + level.about.name + ':' +
               std::string(nameOf(gameNames, level.rules.game));
        for (const std::string& row : level.board.rows()) {
            all += '/' + row;
        }
    }
    return all;
}

std::pair<Fault, int> faultAndLineOf(const std::string& text) {
    try {
        importText(text);
    } catch (const InputError& error) {
        return {error.fault(), error.place().line};
    }
    throw std::logic_error("accepted: " + text);
}

Level levelThatFits(Format format, Random& random) {
    const auto full = [&](int width, int height, int colours) {
        return Level{randomBoard(random, {Grid::square, width, height}, colours, height)};
    };
    const int side = 3 + random.below(6);
    switch (format) {
    case Format::frozenBubble:
        return {randomBoard(random, {Grid::hex, 8, 12}, 8, 1 + random.below(10)),
                {.game = Game::shoot}};
    case Format::tatham: return full(side, 1 + random.below(5), 9);
    case Format::popstar: return full(side, side, 7);
    case Format::poj1027: return full(15, 10, 3);
    case Format::hdu1547:
        return {randomBoard(random, {Grid::hex, side, 4}, 26, 3), {.game = Game::tap}};
    default: return randomLevel(random, gameNames[random.below(3)].value, 8, maxColours);
    }
}

TEST(Formats, EveryOneGivesBackTheCellsAndItsOwnBytes) {
    forManySeeds([](Random& random) {
        for (const auto& [name, format] : formatNames) {
            if (infoOf(format).read == nullptr) {
                continue;
            }
            Level level = levelThatFits(format, random);
            level.about = {"<a & \"b\">\x01\n泡", " two\r\nlines ", R"({"z": 1.10, "a": [null]})"};
            level.judgeMoves = {at(1, 1 + random.below(2))};
            const ExportOptions options{.format = format,
                                        .separator = random.below(2) == 0 ? "" : ","};
            const Export written = exportLevels({.levels = {level}}, {0}, options);
            RC_LOG() << written.files[0];
            const Import read = importText(written.files[0], {.game = level.rules.game});
            RC_ASSERT((read.format == format && read.pack.levels.size() == 1));
            RC_ASSERT((read.pack.levels[0].board == level.board));
            RC_ASSERT((read.pack.levels[0] == level) == written.remarks.isEmpty());
            RC_ASSERT(
                written.remarks.isEmpty() ==
                (format == Format::popsmith || format == Format::tmx || format == Format::tmj));
            RC_ASSERT(exportLevels(read.pack, {0}, options).files == written.files);
        }
    });
}

TEST(Formats, TheReferenceFilesGoThereAndBackByteForByte) {
    const Scratch scratch;
    for (const auto& [name, format] : {std::pair("foreign/frozen-bubble-levels", "frozen-bubble"),
                                       {"foreign/tatham.ids", "tatham"},
                                       {"judge/poj1027-sample.in", "poj1027"},
                                       {"judge/popstar-sample.in", "popstar"},
                                       {"judge/hdu1547-sample.in", "hdu1547"}}) {
        if (!exists(dataPath(name))) {
            GTEST_SKIP() << "no reference data";
        }
        const std::string original = contentsOf(dataPath(name));
        EXPECT_EQ(scratch.run("popsmith convert - pack.popsmith", original).status, 0);
        const auto back = scratch.run(QString("popsmith convert pack.popsmith - --to ") + format);
        EXPECT_EQ(back.output, original) << name;
        EXPECT_EQ(back.errors, "") << name;
    }
}

TEST(Grid, ReadsAsPeopleTypeAndSaveIt) {
    for (const char* text :
         {"ab.\nabc", "AB-\r\nABC\r\n", "a b .\n\ta b c  \n\n\n", "a,b,,,\na,b,c,,\n,,,,\n",
          "\"a\";\"b\";\"\"\n\"a\";\"b\";\"c\"", "1\t2\t0\n1\t2\t3", "ab.,,\nabc,,"}) {
        EXPECT_EQ(rowsRead(text), ":collapse/ab./abc") << text;
    }
    for (const char* text : {"ab.\n a.\n...", "a,b,.\na,.,\n.,.,.", "a,b,.\n,a,.\n.,.,.",
                             "a  b  -\n  a  -\n-  -  -"}) {
        EXPECT_EQ(rowsRead(text), ":shoot/ab./a./...") << text;
    }
    EXPECT_EQ(rowsRead("Level 1\nab\n\n# 心\n\nba\n\nheart\naab\naab\n\nCab,,\n1,2,3"),
              "Level 1:collapse/ab 心:collapse/ba heart:collapse/aab/aab Cab:collapse/abc");
    EXPECT_EQ(rowsRead("a,,\na,,\na,a,a"), ":collapse/a../a../aaa");
    EXPECT_EQ(rowsRead("sep=;\n7\na;b\na;b"), "7:collapse/ab/ab");
    EXPECT_EQ(rowsRead("a,b,b\n,a,\n.,.,."), ":shoot/abb/.a/...");
    EXPECT_EQ(rowsRead("ab\na"), ":shoot/ab/a/../.");
    EXPECT_EQ(rowsRead("110\n011", {.zero = Zero::colour}), ":collapse/aaj/jaa");
}

TEST(Grid, WhatIsAmbiguousOrWrongIsNamed) {
    EXPECT_EQ(faultAndLineOf("110\n011").first, Fault::ambiguousZero);
    EXPECT_EQ(faultAndLineOf("2 1\n1 1\n2 2\n1 1").first, Fault::ambiguousFormat);
    EXPECT_EQ(faultAndLineOf("aab\naabb\naabb"), std::pair(Fault::rowLength, 1));
    EXPECT_EQ(faultAndLineOf("Boss fight\naabbc\nabba\naabb"), std::pair(Fault::rowLength, 2));
    EXPECT_EQ(faultAndLineOf("11O2\n1122"), std::pair(Fault::badCell, 1));
    const std::string twoRows = "1 1 0 0 0 0 0 0\n1 0 0 0 0 0 0\n";
    EXPECT_EQ(faultAndLineOf(twoRows + twoRows + twoRows + twoRows + twoRows).first,
              Fault::ambiguousFormat);
    EXPECT_EQ(faultAndLineOf("\naabb\naAbb"), std::pair(Fault::badCell, 3));
    EXPECT_EQ(faultAndLineOf("1,2,3\n1,12,3"), std::pair(Fault::badCell, 2));
    EXPECT_EQ(faultAndLineOf("Title\nNaN,2,3\n1,2,3"), std::pair(Fault::badCell, 2));
    EXPECT_EQ(faultAndLineOf("ab\n\nThe end"), std::pair(Fault::wordsWithoutBoard, 3));
    EXPECT_EQ(faultAndLineOf(std::string(600, 'a')).first, Fault::boardTooLarge);
}

TEST(Convert, TakesUtf16AndReportsWhatIsLostOrRefused) {
    const Scratch scratch;
    EXPECT_EQ(scratch
                  .run("popsmith convert - - --to grid", std::string("\xFF\xFE"
                                                                     "a\0\t\0b\0\r\0\n\0",
                                                                     12))
                  .output,
              "ab\n");
    scratch.write("in.txt",
                  packText(R"({"name": "Mine", "game": "collapse", "rows": ["az"], "goal": {}})"));
    const auto lossy = scratch.run("popsmith convert in.txt out.csv");
    EXPECT_EQ(lossy.status, 0);
    EXPECT_EQ(scratch.read("out.csv"), "a,z\n");
    EXPECT_NE(lossy.errors.find("goal (1), name (1)"), std::string::npos);
    const auto refused = scratch.run("popsmith convert in.txt out.ids");
    EXPECT_EQ(refused.status, 2);
    EXPECT_NE(refused.errors.find("level 1, \"Mine\": it has colour z"), std::string::npos);
    EXPECT_FALSE(QFile::exists(scratch.path("out.ids")));
    EXPECT_EQ(scratch.run("popsmith convert in.txt ./in.txt").status, 2);
}

TEST(Convert, DrawsLevelsAndSteps) {
    const Scratch scratch;
    const std::string pack =
        packText(R"({"game": "collapse", "rows": ["aabba"]}, {"game": "tap", "rows": ["bbb"]})");
    ASSERT_EQ(scratch.run("popsmith convert - level.png", pack).status, 0);
    const QImage second(scratch.path("level-2.png"));
    EXPECT_GT(second.pixelColor(second.rect().center()).blue(),
              second.pixelColor(second.rect().center()).red());
    const std::string svg =
        scratch.run("popsmith convert - - --to svg --steps --level 1", pack).output;
    QXmlStreamReader xml(QByteArray::fromStdString(svg));
    xml.readNextStartElement();
    EXPECT_NE(
        xml.readElementText(QXmlStreamReader::IncludeChildElements).indexOf("2. row 1, column 1"),
        -1);
    EXPECT_FALSE(xml.hasError());
}

TEST(Schema, NamesEveryKeyOfTheFile) {
    const std::filesystem::path tests = std::filesystem::path(__FILE__).parent_path().parent_path();
    const std::string schema = contentsOf(tests / "../docs/popsmith.schema.json");
    const std::function<void(const Json&)> check = [&](const Json& value) {
        for (auto member = value.begin(); value.is_structured() && member != value.end();
             ++member) {
            const std::string key = value.is_object() ? member.key() : "levels";
            EXPECT_NE(schema.find('"' + key + "\": {"), std::string::npos) << key;
            check(key == "properties" ? Json() : *member);
        }
    };
    check(Json::parse(contentsOf(tests / "model/version1.popsmith")));
    EXPECT_TRUE(Json::accept(schema));
}

} // namespace
} // namespace popsmith::test
