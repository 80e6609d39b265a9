#include "model/formats/files.h"
#include "solver/search/allowance.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/levels.h"

#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <fmt/core.h>

namespace popsmith::bench {
namespace {

using test::EditorDriver;

/// Times each call of `act` up to the end of the repaint that it causes.
void measure(const std::string& name, int times, const std::function<void(int)>& act) {
    QCoreApplication::processEvents();
    std::vector<double> taken;
    for (int turn = 0; turn < times; ++turn) {
        const Stopwatch watch;
        act(turn);
        QCoreApplication::processEvents();
        taken.push_back(1000 * watch.seconds());
    }
    std::ranges::sort(taken);
    fmt::print("{:<44} {:>9.1f} {:>9.1f}\n", name, taken[taken.size() / 2], taken.back());
}

Level fullLevel(Random& random, Game game, int side) {
    return {test::randomBoard(random, {gridOf(game), side, side}, 5,
                              game == Game::shoot ? side / 2 : side),
            {.game = game}};
}

void measureBoard(Game game, int side) {
    Random random(1);
    EditorDriver editor;
    editor.document().reset({.levels = {fullLevel(random, game, side)}}, {});
    const std::string board = fmt::format("{}, {} x {}: ", nameOf(gameNames, game), side, side);
    QWidget* viewport = editor.view().viewport();
    const auto along = [&](int turn) {
        return editor.centreOf({1 + turn * (side - 1) / 100, 1 + turn * (side - 1) / 200});
    };
    editor.press("6");
    QTest::mousePress(viewport, Qt::LeftButton, {}, along(0));
    measure(board + "a step of a stroke", 100,
            [&](int turn) { QTest::mouseMove(viewport, along(turn)); });
    QTest::mouseRelease(viewport, Qt::LeftButton, {}, along(100));
    measure(board + "undo, redo", 10,
            [&](int turn) { editor.trigger(turn % 2 == 0 ? "undo" : "redo"); });
    measure(board + "flip", 10, [&](int) { editor.trigger("flip-horizontal"); });
    measure(board + "select all", 4,
            [&](int turn) { editor.trigger(turn % 2 == 0 ? "select-all" : "escape"); });
    measure(board + "zoom", 6,
            [&](int turn) { editor.trigger(turn < 3 ? "zoom-in" : "zoom-out"); });
    measure(board + "start to play", 1, [&](int) { editor.trigger("play"); });
    measure(board + "hover in play", 20,
            [&](int turn) { editor.hover({1 + turn % side, side / 2}); });
    editor.trigger("escape");
    editor.trigger("solve");
    measure(board + "a pause while solving", 1000, [](int) { QThread::msleep(1); });
    measure(board + "edit while solving", 1, [&](int) { editor.trigger("undo"); });
}

void measurePack(int levels) {
    Random random(1);
    Pack pack;
    for (int index = 0; index < levels; ++index) {
        pack.levels.push_back(fullLevel(random, gameNames[index % 3].value, 15));
    }
    const QTemporaryDir folder;
    const QString path = folder.filePath("pack.popsmith");
    savePack(pack, path);
    EditorDriver editor;
    const std::string name = fmt::format("{} levels: ", levels);
    measure(name + "open", 3, [&](int) { editor.window().files().open(path); });
    measure(name + "next level", 20, [&](int) { editor.trigger("next-level"); });
    measure(name + "duplicate", 3, [&](int) { editor.trigger("duplicate-level"); });
    measure(name + "filter", 3,
            [&](int turn) { editor.find<QLineEdit>("filter").setText(QString::number(turn)); });
    measure(name + "save", 3, [&](int) { editor.trigger("save"); });
}

} // namespace
} // namespace popsmith::bench

int main(int argc, char** argv) {
    using namespace popsmith;
    const Stopwatch watch;
    const QApplication app(argc, argv);
    QApplication::setOrganizationName("Popsmith");
    QStandardPaths::setTestModeEnabled(true);
    fmt::print("{:<44} median ms  worst ms\n", "action");
    {
        const test::EditorDriver first;
        QCoreApplication::processEvents();
        fmt::print("{:<44} {:>9.1f}\n", "first window", 1000 * watch.seconds());
    }
    for (const int side : {10, 200, 500}) {
        for (const Named<Game>& game : gameNames) {
            bench::measureBoard(game.value, side);
        }
    }
    bench::measurePack(1000);
    bench::measurePack(10'000);
    Task::waitForAll();
}
