#include "tests/editor/editor_test.h"
#include "tests/support/levels.h"

#include <QAbstractItemModelTester>

// NOLINTBEGIN(readability-convert-member-functions-to-static): Qt Test finds slots.

namespace popsmith::test {

void EditorTest::paintsSolvesAndStepsThroughASquareLevel() {
    EditorDriver editor;
    auto& moves = editor.find<QListView>("moves");
    const QAbstractItemModelTester tester(moves.model());
    QVERIFY(editor.pressAndAnswer("Ctrl+N", fillIn({{"columns", 6}, {"rows", 1}})));
    editor.drag({1, 1}, {6, 1});
    editor.click("colour-b");
    editor.drag({3, 1}, {4, 1});
    editor.drag({6, 1}, {6, 1}, Qt::RightButton);
    QCOMPARE(editor.shownRows(), "aabba.");

    const QImage picture = editor.view().viewport()->grab().toImage();
    const auto pixelAt = [&](int col) { return picture.pixelColor(editor.centreOf({col, 1})); };
    QVERIFY(pixelAt(1).red() > pixelAt(1).blue());
    QVERIFY(pixelAt(3).blue() > pixelAt(3).red());

    editor.press("F5");
    QTRY_COMPARE_WITH_TIMEOUT(moves.model()->rowCount(), 3, patience);
    QVERIFY(editor.text("verdict").contains("Optimal") && editor.text("verdict").contains("2065"));
    QCOMPARE(editor.marked(Layer::step, Mark::bursts), "..xx..");
    editor.click("next");
    QCOMPARE(editor.shownRows(), "aaa...");
    editor.press("End", &editor.find<QSlider>("step"));
    QCOMPARE(editor.shownRows(), "......");
    editor.press("F6");
    QCOMPARE(editor.shownRows(), "aabba.");
    QTRY_COMPARE_WITH_TIMEOUT(editor.shownRows() != "aabba.", true, patience);

    // A click brings the level back, and paints nothing.
    editor.tap({3, 1});
    QCOMPARE(editor.shownRows(), "aabba.");
    editor.press("Ctrl+Z");
    QCOMPARE(editor.shownRows(), "aabbaa");
    QCOMPARE(moves.model()->rowCount(), 0);
}

void EditorTest::cancelKeepsTheBestLineAndAnEditDropsIt() {
    EditorDriver editor;
    Random random(1);
    editor.document().reset({.levels = {{randomBoard(random, {Grid::square, 15, 15}, 5, 15)}}}, {});
    editor.find<QDoubleSpinBox>("seconds").setValue(3600);
    editor.press("F5");
    QTRY_VERIFY_WITH_TIMEOUT(editor.text("verdict").contains("best so far"), patience);
    editor.click("cancel");
    QTRY_VERIFY_WITH_TIMEOUT(editor.text("verdict").startsWith("Found"), patience);
    QVERIFY(editor.find<QListView>("moves").model()->rowCount() > 10);

    editor.press("F5");
    editor.drag({1, 1}, {1, 1}, Qt::RightButton);
    Task::waitForAll();
    QCoreApplication::processEvents();
    QCOMPARE(editor.text("verdict"), "Not solved yet.");
}

void EditorTest::playingScoresHintsAndLeavesTheLevelAlone() {
    EditorDriver editor(R"({"game": "collapse", "rows": ["aabba"], "goal": {"moves": 3}})");
    editor.press("F4");
    editor.tap({1, 1});
    QCOMPARE(editor.shownRows(), "bba..");
    QCOMPARE(editor.text("score"), "Score 20");
    QVERIFY(editor.text("standing").contains("Moves left: 2"));
    editor.press("Shift+H");
    QTRY_VERIFY_WITH_TIMEOUT(editor.text("advice").startsWith("No."), patience);
    editor.press("Ctrl+Z H");
    QTRY_COMPARE_WITH_TIMEOUT(editor.marked(Layer::step, Mark::bursts), "..xx.", patience);
    editor.tap({4, 1});
    editor.press("Ctrl+F5");
    QTRY_VERIFY_WITH_TIMEOUT(editor.text("verdict").contains("2065"), patience);
    QCOMPARE(editor.shownRows(), "aaa..");
    editor.press("Esc");
    QCOMPARE(editor.shownRows(), "aabba");
    QVERIFY(!editor.document().isModified());
}

void EditorTest::aShotIsAimedAndAKeptLineGoesStale() {
    EditorDriver editor(R"({"game": "shoot", "rows": ["cc.", "..", "...", ".."]})");
    editor.press("F4 Shift+H");
    QTRY_VERIFY_WITH_TIMEOUT(editor.text("advice").endsWith("It needs the right deal."), patience);
    editor.hover({3, 1});
    QCOMPARE(editor.view().overlay(Layer::tool).aim.back(), QPointF(2, 0));
    editor.tap({3, 1});
    QCOMPARE(editor.text("standing"), "Score 30 in 1 move, board cleared.");
    editor.click("keep-played");
    QTRY_COMPARE_WITH_TIMEOUT(editor.text("stored"), "A solution of 1 move is stored.", patience);
    editor.press("B");
    editor.tap({3, 1});
    QTRY_VERIFY_WITH_TIMEOUT(editor.text("stored").contains("stale"), patience);
}

} // namespace popsmith::test

// NOLINTEND(readability-convert-member-functions-to-static)
