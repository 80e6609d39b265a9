#include "app/jobs/import_job.h"
#include "model/formats/foreign_formats.h"
#include "model/level/shapes.h"
#include "tests/app/program.h"
#include "tests/support/levels.h"

#include <QImage>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QtEndian>
#include <gtest/gtest.h>
#include <zstd.h>

// Our files in the hands of the programs that they are for.

namespace popsmith::test {
namespace {

Level mapLevel(Game game) {
    Random random(1);
    return {randomBoard(random, {gridOf(game), 7, 6}, maxColours, game == Game::shoot ? 4 : 6),
            {.game = game, .goal = Goal{.moves = 9}},
            {"Map & co", "Two\nlines", R"({"lives": 3})"}};
}

/// The level's map with every second tile flipped, in each of Tiled's encodings.
std::vector<std::string> encodingsOf(const Level& level, const Scratch& scratch) {
    const QString map = QString::fromStdString(writeTmx(level));
    const QRegularExpression data(R"(<data encoding="csv">([^<]*))");
    QString elements;
    QByteArray bytes;
    for (const QString& number : data.match(map).captured(1).split(',')) {
        const quint32 flips = bytes.size() % 8 == 0 ? 0xC000'0000U : 0;
        const quint32 gid = number.toUInt() == 0 ? 0 : number.toUInt() | flips;
        elements += QString("<tile gid=\"%1\"/>").arg(gid);
        bytes.resize(bytes.size() + 4);
        qToLittleEndian(gid, bytes.end() - 4);
    }
    QByteArray zstd(1000, 0);
    zstd.resize(static_cast<qsizetype>(
        ZSTD_compress(zstd.data(), zstd.size(), bytes.data(), bytes.size(), 1)));
    std::vector maps{map.toStdString(),
                     QString(map).replace(data, "<data>" + elements).toStdString()};
    for (const auto& [compression, packed] :
         {std::pair("", bytes),
          {"zlib", qCompress(bytes).sliced(4)},
          {"zstd", zstd},
          {"gzip", QByteArray::fromStdString(scratch.run("gzip", bytes.toStdString()).output)}}) {
        const QString opening =
            QString(R"(<data encoding="base64" compression="%1">)").arg(compression);
        maps.push_back(QString(map).replace(data, opening + packed.toBase64()).toStdString());
    }
    return maps;
}

class Tiled : public testing::TestWithParam<Game> {
protected:
    void SetUp() override {
        if (QStandardPaths::findExecutable("tiled").isEmpty()) {
            GTEST_SKIP() << "Tiled is not installed";
        }
        scratch.run("popsmith convert - ours.tmx", describe(level));
        scratch.run("popsmith convert - ours.tmj", describe(level));
    }

    Level savedByTiled(const QString& from, const QString& format) const {
        scratch.run(QString("env XDG_CONFIG_HOME=%1 tiled --export-map %2 %3 saved")
                        .arg(scratch.path("."), format, from));
        return importFile(scratch.path("saved")).pack.levels.at(0);
    }

    Scratch scratch;
    Level level = mapLevel(GetParam());
};

TEST_P(Tiled, KeepsTheLevelInEveryEncoding) {
    EXPECT_EQ(savedByTiled("ours.tmj", "tmx"), level);
    for (const std::string& map : encodingsOf(level, scratch)) {
        scratch.write("encoded.tmx", map);
        EXPECT_EQ(savedByTiled("encoded.tmx", "tmx"), level) << map;
        EXPECT_EQ(savedByTiled("encoded.tmx", "json"), level) << map;
    }
    scratch.write("infinite.tmx", QString::fromStdString(scratch.read("ours.tmx"))
                                      .replace("<map ", "<map infinite=\"1\" ")
                                      .toStdString());
    EXPECT_EQ(savedByTiled("infinite.tmx", "tmx"), level);
    EXPECT_EQ(savedByTiled("infinite.tmx", "json"), level);
}

TEST_P(Tiled, DrawsEachPieceWhereWeDo) {
    scratch.run("tmxrasterizer ours.tmx drawn.png");
    const QImage drawn(scratch.path("drawn.png"));
    const Grid grid = level.board.geometry().grid();
    const QImage tiles(
        scratch.path(grid == Grid::hex ? "popsmith-hex.png" : "popsmith-square.png"));
    const QRect middle(8, 8, 16, 16);
    level.board.geometry().forEachCell([&](Cell cell) {
        if (isFilled(level.board[cell])) {
            EXPECT_TRUE(drawn.copy(middle.translated(16 * halvesOf(grid, cell),
                                                     cell.row * (grid == Grid::hex ? 28 : 32))) ==
                        tiles.copy(middle.translated(32 * indexOf(level.board[cell]), 0)));
        }
    });
}

INSTANTIATE_TEST_SUITE_P(BothGrids, Tiled, testing::Values(Game::collapse, Game::shoot));

TEST(TiledMaps, WhatIsNoLevelIsRefusedByName) {
    const QString map =
        QString::fromStdString(writeTmx(levelFrom(R"({"game": "tap", "rows": ["ab", "c"]})")));
    const QString bomb = R"(base64" compression="zlib">)" +
                         qCompress(QByteArray(10'000'000, 0)).sliced(4).toBase64();
    const std::vector<std::tuple<QString, QString, Fault>> cases{
        {"hexagonal", "staggered", Fault::tiledOrientation},
        {"\"odd", "\"even", Fault::tiledStagger},
        {"3,0", "3,3", Fault::paintedPadding},
        {"3,0", "3", Fault::cellCount},
        {"</map>", "", Fault::badXml},
        {"</layer>", "</layer><group><layer/></group>", Fault::severalTileLayers},
        {"width=\"2\"", "width=\"2000000\"", Fault::boardTooLarge},
        {"csv\">", bomb, Fault::cellCount}};
    for (const auto& [from, to, fault] : cases) {
        try {
            importText(QString(map).replace(from, to).toStdString());
            ADD_FAILURE() << from.toStdString();
        } catch (const InputError& error) {
            EXPECT_EQ(error.fault(), fault) << from.toStdString();
        }
    }
}

TEST(TiledMaps, AForeignTileLeavesTheOtherColoursAlone) {
    const QString map =
        QString::fromStdString(writeTmx(levelFrom(R"({"game": "collapse", "rows": ["cae"]})")));
    const Import read = importText(QString(map).replace("3,1,5", "3,1,99").toStdString());
    EXPECT_EQ(read.pack.levels[0].board.rows().front(), "cab");
    EXPECT_EQ(read.remarks.size(), 1);
}

TEST(SameGame, AcceptsOurIds) {
    const QString program = QStandardPaths::findExecutable("sgt-samegame", {"/usr/games"});
    if (program.isEmpty()) {
        GTEST_SKIP() << "sgt-samegame is not installed";
    }
    Random random(1);
    for (int count = 0; count < 10; ++count) {
        const Level level{
            randomBoard(random, {Grid::square, 2 + count, 1 + count % 3}, 1 + count % 9, 3)};
        const std::string id = writeTatham(level);
        EXPECT_EQ(Scratch().run(program + " --generate 1 " + QString::fromStdString(id)).output,
                  id);
    }
}

} // namespace
} // namespace popsmith::test
