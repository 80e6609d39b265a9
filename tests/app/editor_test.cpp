#include "tests/app/editor_test.h"

#include "model/formats/files.h"
#include "solver/search/solve.h"
#include "tests/app/editor_driver.h"
#include "tests/support/levels.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>
#include <QThreadPool>

#include <fstream>

// NOLINTBEGIN(readability-convert-member-functions-to-static): Qt Test finds slots.

namespace popsmith::test {
namespace {

constexpr int patience = 60'000;

auto typeFileName(const QString& path) {
    return [path](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    };
}

auto pressButton(QMessageBox::StandardButton button, QString* text = nullptr) {
    return [=](QWidget& dialog) {
        const auto& box = dynamic_cast<QMessageBox&>(dialog);
        if (text != nullptr) {
            *text = box.text();
        }
        QTest::mouseClick(box.button(button), Qt::LeftButton);
    };
}

} // namespace

void EditorTest::paintsSolvesAndStepsThroughASquareLevel() {
    EditorDriver editor;
    auto& moves = editor.find<QListView>("moves");
    const QAbstractItemModelTester tester(moves.model());
    QVERIFY(editor.newPack("collapse", 6, 1));
    editor.drag({1, 1}, {6, 1});
    editor.click("colour-b");
    editor.drag({3, 1}, {4, 1});
    editor.click("eraser");
    editor.drag({6, 1}, {6, 1});
    QCOMPARE(editor.shownRows(), "aabba.");
    QCOMPARE(editor.window().document().undoStack().count(), 3);

    auto& view = editor.find<BoardView>();
    const auto pixelAt = [&](int col) {
        return view.viewport()->grab().toImage().pixelColor(
            view.visualRect(view.model()->index(0, col)).center());
    };
    QVERIFY(pixelAt(0).red() > pixelAt(0).blue());
    QVERIFY(pixelAt(2).blue() > pixelAt(2).red());

    editor.click("solve");
    QTRY_COMPARE_WITH_TIMEOUT(moves.model()->rowCount(), 3, patience);
    QVERIFY(editor.verdict().contains("Optimal") && editor.verdict().contains("2065"));
    QCOMPARE(view.model()->index(0, 3).data(BoardModel::markRole), static_cast<int>(Mark::bursts));
    editor.click("next");
    QCOMPARE(editor.shownRows(), "aaa...");
    editor.press(Qt::Key_F8);
    QCOMPARE(editor.shownRows(), "......");
    QTest::mouseClick(moves.viewport(), Qt::LeftButton, {},
                      moves.visualRect(moves.model()->index(1, 0)).center());
    QCOMPARE(editor.shownRows(), "aaa...");

    // A click on a later step brings the level back, and paints nothing.
    editor.drag({1, 1}, {1, 1});
    QCOMPARE(editor.shownRows(), "aabba.");
    editor.press(QKeySequence::Undo);
    QCOMPARE(editor.shownRows(), "aabbaa");
    QCOMPARE(moves.model()->rowCount(), 0);
}

void EditorTest::paintsAHexLevelByKeyboardAndShootsFromItsQueue() {
    EditorDriver editor;
    QVERIFY(editor.newPack("shoot", 3, 4));
    for (const Qt::Key key : {Qt::Key_3, Qt::Key_Down, Qt::Key_End, Qt::Key_Space}) {
        editor.press(key);
    }
    QCOMPARE(editor.shownRows(), ".../.c/.../..");
    QVERIFY(editor.find<QLabel>("problems").text().contains("row 2, column 2"));
    editor.drag({1, 1}, {3, 1});
    editor.drag({1, 1}, {2, 1}, Qt::RightButton);
    QTest::keyClicks(&editor.find<QLineEdit>("queue"), "C");

    editor.press(Qt::Key_F5);
    QTRY_VERIFY_WITH_TIMEOUT(editor.verdict().contains("Score 30 in 1 move, board cleared"),
                             patience);
    QCOMPARE(editor.shownRows().count('c'), 3);
    editor.press(Qt::Key_Escape);
    QCOMPARE(editor.shownRows(), "..c/.c/.../..");
}

void EditorTest::aRuleChangesOnlyItselfAndUndoes() {
    EditorDriver editor;
    const Level before = levelFrom(
        R"({"game": "collapse", "rows": ["aa"], "scoring": {"per_cell": 7}, "goal": {"moves": 4}})");
    editor.window().document().reset({.levels = {before}}, {});
    QCOMPARE(editor.find<QComboBox>("scoring").currentIndex(), -1);
    QTest::keyClick(&editor.find<QSpinBox>("min-group"), Qt::Key_Up);
    QTest::keyClicks(&editor.find<QLineEdit>("goal-score"), "250");

    Level expected = before;
    expected.rules.statedMinGroup = 3;
    expected.rules.goal = Goal{.score = 250, .moves = 4};
    QVERIFY(editor.level() == expected);
    editor.press(QKeySequence::Undo);
    editor.press(QKeySequence::Undo);
    QVERIFY(editor.level() == before);
    QCOMPARE(editor.find<QLineEdit>("goal-score").text(), "");
}

void EditorTest::cancelKeepsTheBestLineAndAnEditDropsIt() {
    EditorDriver editor;
    Random random(1);
    editor.window().document().reset(
        {.levels = {{randomBoard(random, {Grid::square, 15, 15}, 5, 15)}}}, {});
    editor.find<QDoubleSpinBox>("seconds").setValue(3600);
    editor.click("solve");
    QTRY_VERIFY_WITH_TIMEOUT(editor.verdict().contains("best so far"), patience);
    editor.click("cancel");
    QTRY_VERIFY_WITH_TIMEOUT(editor.verdict().startsWith("Found"), patience);
    QVERIFY(editor.find<QListView>("moves").model()->rowCount() > 10);

    editor.click("solve");
    editor.drag({1, 1}, {1, 1}, Qt::RightButton);
    QVERIFY(QThreadPool::globalInstance()->waitForDone(patience));
    QCoreApplication::processEvents();
    QCOMPARE(editor.verdict(), "Not solved yet.");
}

void EditorTest::savesAndOpensThroughTheDialogs() {
    const QTemporaryDir folder;
    EditorDriver editor;
    editor.drag({1, 1}, {3, 1}, Qt::RightButton);
    editor.press(Qt::Key_F2);
    QTest::keyClicks(QApplication::focusWidget(), "Still typing");
    QVERIFY(editor.window().isWindowModified());
    QVERIFY(editor.withDialog(
        [&] { QTest::keySequence(QApplication::focusWidget(), QKeySequence::Save); },
        typeFileName(folder.filePath("mine"))));
    QVERIFY(!editor.window().isWindowModified());
    QCOMPARE(editor.level().about.name, "Still typing");

    EditorDriver other;
    QVERIFY(other.withDialog([&] { other.press(QKeySequence::Open); },
                             typeFileName(folder.filePath("mine.popsmith"))));
    QVERIFY(other.window().document().pack() == editor.window().document().pack());
}

void EditorTest::aBadFileIsNamedAndNothingIsLost() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("bad.popsmith");
    std::ofstream(path.toStdString()) << packText(R"({"game": "tap", "rows": ["aa", "aa"]})");
    EditorDriver editor;
    QString message;
    QVERIFY(editor.withDialog([&] { editor.window().files().open(path); },
                              pressButton(QMessageBox::Ok, &message)));
    QVERIFY(message.endsWith(
        "bad.popsmith: level 1, rows: row 2 has length 2, but should have length 1"));
    QVERIFY(editor.window().document().pack() == FileActions::starterPack());
    QCOMPARE(editor.window().document().path(), "");
}

void EditorTest::aFailedSaveOrACancelledCloseKeepsTheWork() {
    const QTemporaryDir folder;
    EditorDriver editor;
    editor.window().document().reset(FileActions::starterPack(),
                                     folder.filePath("gone/pack.popsmith"));
    editor.drag({1, 1}, {1, 1}, Qt::RightButton);
    QString message;
    QVERIFY(editor.withDialog([&] { editor.press(QKeySequence::Save); },
                              pressButton(QMessageBox::Ok, &message)));
    QVERIFY(message.contains("pack.popsmith: cannot be saved"));
    QVERIFY(editor.withDialog([&] { editor.window().close(); }, pressButton(QMessageBox::Cancel)));
    QVERIFY(editor.window().isVisible() && editor.window().isWindowModified());
}

void EditorTest::everyStarterLevelCanBeSolved() {
    for (const Level& level : FileActions::starterPack().levels) {
        QVERIFY2(solve(level, {.nodes = 500'000}).outcome, level.about.name.c_str());
    }
}

} // namespace popsmith::test

// NOLINTEND(readability-convert-member-functions-to-static)

QTEST_MAIN(popsmith::test::EditorTest)
