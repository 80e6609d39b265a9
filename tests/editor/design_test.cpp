#include "tests/editor/editor_test.h"

#include <QDockWidget>

// NOLINTBEGIN(readability-convert-member-functions-to-static): Qt Test finds slots.

namespace popsmith::test {

void EditorTest::aProblemLeadsToItsCellsAndItsFix() {
    EditorDriver editor(
        R"({"game": "collapse", "rows": ["aa"]}, {"game": "tap", "rows": ["aaa..", "...b"]})");
    editor.press("F9");
    const auto& list = editor.find<QListWidget>("problems");
    QTRY_COMPARE_WITH_TIMEOUT(list.count(), 1, patience);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.item(0)).center());
    QCOMPARE(editor.marked(Layer::selection, Mark::selected), "...../...x");
    editor.click("fix");
    QCOMPARE(editor.shownRows(), "aaa../....");
    QTRY_COMPARE_WITH_TIMEOUT(list.count(), 0, patience);
}

void EditorTest::aRepairIsPreviewedAndIsOneUndoStep() {
    EditorDriver editor(R"({"game": "collapse", "rows": ["aab"]})");
    QString previewed;
    QVERIFY(editor.pressAndAnswer("Ctrl+Shift+R", [&](QWidget& dialog) {
        previewed = editor.marked(Layer::warning, Mark::bursts) + editor.shownRows();
        fillIn({})(dialog);
    }));
    QCOMPARE(previewed, "..xaab");
    QCOMPARE(editor.shownRows(), "aaa");
    QCOMPARE(editor.document().undoStack().count(), 1);
}

void EditorTest::theAnalysisMarksTrapsSuggestsAndSorts() {
    EditorDriver editor(
        R"({"name": "Hard", "game": "collapse", "rows": ["aabba"]}, {"name": "Easy", "game": "collapse", "rows": ["aa"]})");
    editor.find<QDockWidget>("difficulty-dock").raise();
    QTRY_COMPARE_WITH_TIMEOUT(editor.marked(Layer::openings, Mark::fatal), "x....", patience);
    editor.click("apply-suggestions");
    QCOMPARE(editor.marked(Layer::openings, Mark::fatal), ".....");
    QVERIFY(editor.level().rules.moveLimit() == 2 && editor.level().stars);
    editor.click("sort");
    QCOMPARE(editor.names(), "EasyHard");
}

void EditorTest::levelsAreGeneratedAndFilledIn() {
    EditorDriver editor(R"({"game": "collapse", "rows": [".....", ".....", ".zz..", "....."]})");
    QVERIFY(editor.pressAndAnswer("Ctrl+Shift+G", fillIn({{"colours", 3}, {"seed", 1}})));
    QVERIFY(QRegularExpression("^([abz]{5}/){2}[abz]zz[abz]{2}/[abz]{5}$")
                .match(editor.shownRows())
                .hasMatch());
    QVERIFY(replay(editor.level(), editor.level().solution.value_or(Line{}))
                .value_or(Outcome{})
                .cleared());
    QVERIFY(editor.pressAndAnswer("Ctrl+G", fillIn({{"count", 2}, {"colours", 2}, {"seed", 1}})));
    QCOMPARE(editor.names(), "Level 2.1Level 2.2");
}

} // namespace popsmith::test

// NOLINTEND(readability-convert-member-functions-to-static)
