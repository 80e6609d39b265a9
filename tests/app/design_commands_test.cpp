#include "tests/app/program.h"
#include "tests/support/levels.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QXmlStreamReader>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace popsmith::test {
namespace {

std::string mixedPack() {
    return packText(
        R"({"name": "<b>%1\u0001</b>", "notes": "<script>", "game": "collapse", "rows": ["aabba"]},
                       {"game": "collapse", "rows": ["aab"]}, {"game": "collapse", "rows": ["cddcc"]})");
}

TEST(CheckCommand, GoesOnPastABadFileAndFailsOnAnUnwinnableLevel) {
    const Scratch scratch;
    scratch.write("a", mixedPack());
    EXPECT_EQ(scratch.run("popsmith check a").status, 1);
    const auto twin = scratch.run("popsmith check a --level 3 --json");
    EXPECT_EQ(twin.status, 0);
    const auto line = nlohmann::json::parse(twin.output);
    EXPECT_EQ(line["file"], "a");
    EXPECT_EQ(line["moves"].size(), 2U);
    EXPECT_EQ(line["problems"][0]["code"], "duplicate");

    const auto junit = scratch.run("popsmith check missing a --junit");
    EXPECT_EQ(junit.status, 2);
    QStringList elements;
    QXmlStreamReader xml(QByteArray::fromStdString(junit.output));
    while (!xml.atEnd()) {
        elements << (xml.readNext() == QXmlStreamReader::StartElement ? xml.name().toString()
                                                                      : QString());
    }
    EXPECT_FALSE(xml.hasError());
    EXPECT_EQ(
        std::tuple(elements.count("testcase"), elements.count("failure"), elements.count("error")),
        std::tuple(4, 1, 1));
}

TEST(ReportCommand, FromShardsIsTheSamePageAndKeepsNamesAsText) {
    if (QStandardPaths::findExecutable("parallel").isEmpty()) {
        GTEST_SKIP() << "GNU parallel is not installed";
    }
    const Scratch scratch;
    scratch.write("a", mixedPack());
    const std::string results =
        scratch.run("parallel popsmith {1} a --json --shard {2}/2 ::: check analyse ::: 1 2")
            .output;
    EXPECT_EQ(std::ranges::count(results, '\n'), 6);
    scratch.write("shards.json", results);
    const std::string page = scratch.run("popsmith report a shards.json").output;
    EXPECT_TRUE(page == scratch.run("popsmith report a").output);
    EXPECT_NE(page.find("&lt;b&gt;%1"), std::string::npos);
    EXPECT_EQ(page.find("<script"), std::string::npos);
    scratch.write("shards.json",
                  QString::fromStdString(results)
                      .replace(QRegularExpression(R"("difficulty":\d+)"), R"("difficulty":99)")
                      .toStdString());
    EXPECT_NE(scratch.run("popsmith report a shards.json").output.find("Bot difficulty 99"),
              std::string::npos);
    EXPECT_EQ(
        scratch
            .run("popsmith report - shards.json",
                 QString::fromStdString(mixedPack()).replace("\"aab\"", "\"aaa\"").toStdString())
            .status,
        2);
}

TEST(RepairCommand, WritesAPackThatChecks) {
    const Scratch scratch;
    const auto repair = scratch.run("popsmith repair - -o fixed.popsmith --time 100", mixedPack());
    EXPECT_EQ(repair.status, 0);
    EXPECT_NE(repair.output.find("1. repaint row 1, column 3 from b to a"), std::string::npos);
    EXPECT_EQ(scratch.run("popsmith check fixed.popsmith").status, 0);
}

TEST(GenerateCommand, WritesLevelsOrSaysWhatRangeThereIs) {
    const Scratch scratch;
    EXPECT_EQ(
        scratch
            .run("popsmith generate --game shoot --size 6x8 --colours 3 --count 2 -o made.popsmith")
            .status,
        0);
    EXPECT_NE(scratch.run("popsmith check made.popsmith").output.find("2 of 2"), std::string::npos);
    const auto hopeless = scratch.run(
        "popsmith generate --game collapse --size 3x3 --colours 1 --difficulty 90 -o no.popsmith");
    EXPECT_EQ(hopeless.status, 2);
    EXPECT_NE(hopeless.errors.find("from 0 to 0"), std::string::npos);
    EXPECT_FALSE(QFile::exists(scratch.path("no.popsmith")));
}

} // namespace
} // namespace popsmith::test
