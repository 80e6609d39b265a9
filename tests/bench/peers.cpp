#include "solver/search/allowance.h"
#include "tests/bench/contest.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <fstream>

namespace popsmith::bench {
namespace {

/// Runs a peer on one board, in a scratch folder that holds `input` under `fileName`. `pattern`
/// picks the score, and if it can the cells left and the moves, from what the peer prints.
void runPeer(const std::string& program, const QStringList& arguments, const char* fileName,
             const std::string& input, const QRegularExpression& pattern, Tally& tally) {
    const QTemporaryDir folder;
    std::ofstream(folder.filePath(fileName).toStdString(), std::ios::binary) << input;
    QProcess process;
    process.setWorkingDirectory(folder.path());
    const Stopwatch watch;
    process.start(QFileInfo(QString::fromStdString(program)).absoluteFilePath(), arguments);
    process.waitForFinished(-1);
    const double seconds = watch.seconds();
    const QRegularExpressionMatch match = pattern.match(process.readAllStandardOutput());
    if (!match.hasMatch()) {
        throw std::runtime_error(program + " printed no score");
    }
    // sgbust minimises, so its scores are negative.
    tally.add(Outcome{.score = std::abs(match.captured(1).toLongLong()),
                      .moves = match.captured(3).toInt(),
                      .left = match.hasCaptured(2) ? match.captured(2).toInt() : -1},
              seconds);
}

} // namespace

Tally runSgbust(const std::string& program, const Contest& contest) {
    const QRegularExpression result(
        R"(Best solution \(score: (-?\d+), blocks: (\d+), steps: (\d+))");
    QStringList arguments{"solve", "board.bgf", "--max-beam-size",
                          QString::number(contest.sgbustWidth), "--scoring"};
    if (contest.options.goal == SolveGoal::clear) {
        arguments << "num-blocks-not-in-groups";
    } else {
        arguments << "potential" << "--scoring-group-score" << "n^2-4n+4"
                  << "--scoring-clearance-bonus" << "1000";
    }
    Tally tally;
    for (const Level& level : contest.pack.levels) {
        const Geometry& geometry = level.board.geometry();
        std::string grid = "BGF2";
        for (const int number : {geometry.width(), geometry.height(), level.rules.minGroup()}) {
            grid += static_cast<char>(number);
        }
        geometry.forEachCell(
            [&](Cell cell) { grid += static_cast<char>(indexOf(level.board[cell]) + 1); });
        runPeer(program, arguments, "board.bgf", grid, result, tally);
    }
    return tally;
}

Tally runNrpa(const std::string& program, const Contest& contest) {
    const QRegularExpression result(R"(Bestscore-overall: (-?\d+))");
    const QStringList arguments{"-r", "1",   "-l", "4",
                                "-n", "100", "-t", QString::number(contest.options.seconds)};
    Tally tally;
    for (const Level& level : contest.pack.levels) {
        std::string cells;
        level.board.geometry().forEachCell(
            [&](Cell cell) { cells += std::to_string(indexOf(level.board[cell])) + ' '; });
        runPeer(program, arguments, "problems.txt", cells, result, tally);
    }
    return tally;
}

} // namespace popsmith::bench
