#include "model/formats/files.h"
#include "solver/design/lint.h"
#include "tests/app/program.h"
#include "tests/support/levels.h"

#include <QDir>
#include <QRegularExpression>
#include <gtest/gtest.h>

namespace popsmith::test {
namespace {

QDir projectFolder() {
    return {QFileInfo(__FILE__).dir().filePath("../..")};
}

TEST(Manual, EveryCommandThatItShowsRuns) {
    const Scratch scratch;
    QFile::link(projectFolder().filePath("resources"), scratch.path("resources"));
    QFileInfoList pages = QDir(projectFolder().filePath("docs")).entryInfoList({"*.md"});
    pages << QFileInfo(projectFolder().filePath("README.md"));
    int commands = 0;
    for (const QFileInfo& page : pages) {
        const QString text = QString::fromStdString(loadText(page.filePath()));
        for (const QRegularExpressionMatch& block :
             QRegularExpression("```sh\n([^`]*)\n```").globalMatch(text)) {
            for (QString line : block.captured(1).split('\n').filter("popsmith ")) {
                line.replace(QRegularExpression(R"((^| )(build/bin/)?popsmith )"),
                             R"(\1')" POPSMITH_PROGRAM "' ");
                const auto result = scratch.run("sh", line.toStdString());
                EXPECT_EQ(result.status, 0) << line.toStdString() << '\n' << result.errors;
                ++commands;
            }
        }
    }
    EXPECT_GT(commands, 10);
}

TEST(StarterPack, EveryLevelCarriesASolutionThatWins) {
    for (const Level& level :
         loadPack(projectFolder().filePath("resources/starter.popsmith")).levels) {
        EXPECT_TRUE(must(outcomeAsSolution(level, must(level.solution))).won) << level.about.name;
    }
}

TEST(Install, GivesAProgramThatWorksAwayFromTheCheckout) {
    const Scratch scratch;
    ASSERT_EQ(scratch
                  .run("\"" POPSMITH_CMAKE "\" --install \"" POPSMITH_BUILD_FOLDER
                       "\" --prefix installed")
                  .status,
              0);
    EXPECT_EQ(
        scratch.run("./installed/bin/popsmith check installed/share/popsmith/starter.popsmith")
            .status,
        0);
    EXPECT_EQ(scratch.run("./installed/bin/popsmith-editor --version").status, 0);
    const auto completions = [&](const std::string& words) {
        return scratch
            .run("bash",
                 ". installed/share/bash-completion/completions/popsmith; COMP_WORDS=(popsmith " +
                     words +
                     "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _popsmith installed/bin/popsmith; "
                     "echo ${COMPREPLY[*]}")
            .output;
    };
    EXPECT_EQ(completions("re"), "report repair\n");
    EXPECT_EQ(completions("solve --g"), "--game --goal\n");
    EXPECT_EQ(completions("convert --to t"), "tatham tmx tmj\n");
}

} // namespace
} // namespace popsmith::test
