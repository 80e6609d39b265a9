#include "tests/editor/editor_test.h"

#include <QClipboard>
#include <QScrollBar>

// NOLINTBEGIN(readability-convert-member-functions-to-static): Qt Test finds slots.

namespace popsmith::test {

void EditorTest::eachPaintToolIsOneUndoStep_data() {
    QTest::addColumn<QString>("keys");
    QTest::addColumn<QPoint>("from");
    QTest::addColumn<QPoint>("to");
    QTest::addColumn<QString>("result");
    QTest::newRow("brush") << "3 B" << QPoint(1, 3) << QPoint(4, 3) << "ba../b../cccc";
    QTest::newRow("eraser") << "E" << QPoint(1, 1) << QPoint(2, 1) << "..../b../.b..";
    QTest::newRow("fill by six neighbours")
        << "F 3" << QPoint(1, 1) << QPoint(1, 1) << "ca../c../.c..";
    QTest::newRow("line") << "L 3" << QPoint(4, 1) << QPoint(3, 3) << "ba.c/b.c/.bc.";
    QTest::newRow("line along the wall")
        << "L 3" << QPoint(4, 1) << QPoint(4, 3) << "ba.c/b.c/.b.c";
    QTest::newRow("rectangle") << "P 3" << QPoint(3, 1) << QPoint(4, 3) << "bacc/b.c/.bcc";
    QTest::newRow("mirror") << "Shift+X 3" << QPoint(1, 2) << QPoint(1, 2) << "ba../c.c/.b..";
    QTest::newRow("move a group") << "M" << QPoint(1, 1) << QPoint(3, 1) << ".ab./..b/...b";
}

void EditorTest::eachPaintToolIsOneUndoStep() {
    QFETCH(const QString, keys);
    QFETCH(const QPoint, from);
    QFETCH(const QPoint, to);
    QFETCH(const QString, result);
    EditorDriver editor(R"({"game": "tap", "rows": ["ba..", "b..", ".b.."]})");
    editor.press(keys);
    editor.drag(from, to);
    QCOMPARE(editor.shownRows(), result);
    editor.press("Ctrl+Z");
    QCOMPARE(editor.shownRows(), "ba../b../.b..");
}

void EditorTest::hoverShowsWhatAToolWillDo() {
    EditorDriver editor(R"({"game": "collapse", "rows": ["bbc"]})");
    editor.press("I");
    editor.tap({3, 1});
    editor.press("F");
    editor.hover({1, 1});
    QVERIFY(editor.view().overlay(Layer::tool).ghosts ==
            (Patch{{{0, 0}, colourAt(2)}, {{0, 1}, colourAt(2)}}));
    QVERIFY(!editor.document().isModified());
}

void EditorTest::selectionsLimitPaintAndMoveKeepsAHexShape() {
    EditorDriver editor(R"({"game": "tap", "rows": ["bb.b", "b..", "....", "..."]})");
    editor.press("S");
    editor.tap({1, 1});
    QCOMPARE(editor.marked(Layer::selection, Mark::selected), "xx.x/x../..../...");
    editor.press("W");
    editor.drag({4, 1}, {4, 1}, Qt::LeftButton, Qt::ControlModifier);
    editor.press("M");
    editor.drag({1, 1}, {1, 2});
    QCOMPARE(editor.shownRows(), "...b/bb./.b../...");
    editor.press("R");
    editor.drag({1, 4}, {2, 4}, Qt::LeftButton, Qt::ShiftModifier);
    editor.press("B");
    editor.drag({1, 4}, {3, 4});
    QCOMPARE(editor.shownRows(), "...b/bb./.b../aa.");
    editor.press("Del Esc");
    QCOMPARE(editor.shownRows(), "...b/.../..../...");
    QCOMPARE(editor.marked(Layer::selection, Mark::selected), "..../.../..../...");
}

void EditorTest::cutAndPasteGoThroughPlainTextAndStamp() {
    EditorDriver editor(R"({"game": "tap", "rows": ["....", "ab.", ".c..", "..."]})");
    editor.press("R");
    editor.drag({1, 2}, {2, 2});
    editor.drag({2, 3}, {2, 3}, Qt::LeftButton, Qt::ShiftModifier);
    editor.press("Ctrl+X");
    QCOMPARE(QApplication::clipboard()->text(), "a\tb\nc\n");
    editor.press("Ctrl+V");
    editor.tap({1, 1});
    editor.press("X");
    editor.tap({2, 2});
    QCOMPARE(editor.shownRows(), "ab../cba/..c./...");
    editor.drag({1, 1}, {2, 1}, Qt::RightButton);
    editor.tap({1, 4});
    QCOMPARE(editor.shownRows(), "ab../cba/..c./ab.");
}

void EditorTest::editsThatLosePiecesShowThemFirst() {
    EditorDriver editor(R"({"game": "collapse", "rows": ["a..", "abc"]})");
    QString crossed;
    const auto noting = [&](const Answer& answer) {
        return [&, answer](QWidget& dialog) {
            answer(dialog);
            crossed = editor.marked(Layer::warning, Mark::lost);
        };
    };
    QVERIFY(editor.pressAndAnswer(
        "Ctrl+R", noting(fillIn({{"columns", 2}, {"rows", 3}, {"anchor-8", true}}))));
    QCOMPARE(crossed, "x../x..");
    QCOMPARE(editor.shownRows(), "../../bc");
    editor.press("Y G");
    QCOMPARE(editor.shownRows(), "../../bc");
    editor.press("Ctrl+Z Ctrl+Z Ctrl+Z");

    const auto chooseTap = [&] { editor.press("Down", &editor.find<QComboBox>("game")); };
    QVERIFY(withDialogs(chooseTap, {noting([](QWidget& dialog) { dialog.close(); })}));
    QCOMPARE(crossed, ".../..x");
    QVERIFY(!editor.document().isModified());
    QVERIFY(withDialogs(chooseTap, {fillIn({})}));
    QCOMPARE(editor.shownRows(), "a../ab");
    editor.press("Y");
    QCOMPARE(editor.shownRows(), ".ab/a.");
    editor.press("E");
    editor.tap({2, 1});
    editor.press("D");
    QCOMPARE(editor.shownRows(), "..b/..");
}

void EditorTest::coloursAreSwappedAndFilledAtRandom() {
    EditorDriver editor(R"({"game": "shoot", "queue": "ab", "rows": ["ab.", ".."]})");
    QVERIFY(editor.pressAndAnswer("Ctrl+H", fillIn({{"from", 1}, {"to", 0}, {"swap", true}})));
    QCOMPARE(editor.shownRows(), "ba./..");
    QCOMPARE(lettersOf(editor.level().rules.queue), "ba");
    QVERIFY(editor.pressAndAnswer("Shift+F", fillIn({{"colours", 1}, {"only-empty", true}})));
    QCOMPARE(editor.shownRows(), "baa/..");
}

void EditorTest::everyToolWorksByKeyboard() {
    EditorDriver editor(R"({"game": "collapse", "rows": ["...", "..."]})");
    editor.press("] Down Space P 3 Right Space Up End Space");
    QCOMPARE(editor.shownRows(), ".cc/bcc");
    editor.press("B Del M Down Home Space Up Space");
    QCOMPARE(editor.shownRows(), "bc./.cc");
    editor.press("L Space End Esc");
    QCOMPARE(editor.document().undoStack().count(), 4);
}

void EditorTest::zoomKeepsTheCellUnderThePointer() {
    EditorDriver editor;
    const BoardView& view = editor.view();
    const int fitted = view.cellSize();
    const QPoint point = editor.centreOf({4, 4});
    QWheelEvent wheel(point, point, {}, {0, 480}, {}, Qt::ControlModifier, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(view.viewport(), &wheel);
    QVERIFY(view.cellSize() > 2 * fitted);
    QCOMPARE(view.indexAt(point), view.model()->index(3, 3));
    const QPoint before = editor.centreOf({4, 4});
    QTest::mousePress(view.viewport(), Qt::MiddleButton, {}, point);
    QTest::mouseMove(view.viewport(), point - QPoint(30, 20));
    QTest::mouseRelease(view.viewport(), Qt::MiddleButton);
    QCOMPARE(editor.centreOf({4, 4}), before - QPoint(30, 20));
    editor.press("Ctrl+0");
    QCOMPARE(view.cellSize(), fitted);
    QVERIFY(!editor.document().isModified());
}

void EditorTest::lensesShowGroupsReachAndKeystones() {
    EditorDriver editor(R"({"game": "shoot", "aim": "open", "rows": ["aa..", "b..", "c..d"]})");
    editor.press("Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5");
    QCOMPARE(editor.marked(Layer::lenses, Mark::problem), "..../.../...x");
    QCOMPARE(editor.marked(Layer::lenses, Mark::keystone), "..../x../....");
    QCOMPARE(editor.marked(Layer::lenses, Mark::reachable), "..xx/.xx/.xx.");
    QVERIFY(editor.view().overlay(Layer::lenses).captions == (std::vector<Caption>{{{0, 0}, "2"}}));
    editor.hover({3, 1});
    QCOMPARE(editor.marked(Layer::probe, Mark::bursts), "xxx./.../....");
    QCOMPARE(editor.marked(Layer::probe, Mark::drops), "..../x../x..x");
    QCOMPARE(editor.view().overlay(Layer::probe).captions.at(0).text, "+110");
}

} // namespace popsmith::test

// NOLINTEND(readability-convert-member-functions-to-static)
