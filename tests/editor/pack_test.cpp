#include "tests/editor/editor_test.h"
#include "tests/support/levels.h"

#include <QAbstractItemModelTester>
#include <QMimeData>

// NOLINTBEGIN(readability-convert-member-functions-to-static): Qt Test finds slots.

namespace popsmith::test {
namespace {

constexpr const char* threeLevels = R"({"name": "A", "game": "collapse", "rows": ["aa"]},
                                       {"name": "B", "game": "tap", "rows": ["bb"]},
                                       {"name": "C", "game": "tap", "rows": ["cc"]})";

} // namespace

void EditorTest::levelsAreAddedDuplicatedMovedAndDeletedTogether() {
    EditorDriver editor(threeLevels);
    auto& list = editor.find<QListView>("levels");
    const QAbstractItemModelTester tester(list.model());
    editor.press("Shift+Down Ctrl+D Alt+Down", &list);
    QCOMPARE(editor.names(), "ABCAB");
    const std::unique_ptr<QMimeData> dragged(
        list.model()->mimeData(list.selectionModel()->selectedIndexes()));
    QVERIFY(list.model()->dropMimeData(dragged.get(), Qt::MoveAction, 1, 0, {}));
    QCOMPARE(editor.names(), "AABBC");
    editor.press("Del", &list);
    QCOMPARE(editor.names(), "ABC");
    QVERIFY(editor.pressAndAnswer("Ctrl+L", fillIn({{"preset", 3}})));
    QCOMPARE(editor.names(), "ABLevel 4C");
    QCOMPARE(editor.level().rules.dropEvery, 9);
    QCOMPARE(list.currentIndex().row(), 2);
}

void EditorTest::levelsAreFilteredAndCopiedBetweenWindows() {
    EditorDriver editor(threeLevels);
    auto& list = editor.find<QListView>("levels");
    QTest::keyClicks(&editor.find<QLineEdit>("filter"), "TAP");
    QCOMPARE(list.model()->rowCount(), 2);
    editor.press("Ctrl+A Ctrl+C", &list);
    EditorDriver other(threeLevels);
    other.press("Ctrl+V");
    QCOMPARE(other.names(), "ABCBC");
}

void EditorTest::aRuleChangesOnlyItselfAndUndoes() {
    EditorDriver editor(
        R"({"game": "collapse", "rows": ["aa"], "scoring": {"per_cell": 7}, "goal": {"moves": 4}})");
    const Level before = editor.level();
    QCOMPARE(editor.find<QComboBox>("scoring").currentText(), "Custom");
    QTest::keyClick(&editor.find<QSpinBox>("min-group"), Qt::Key_Up);
    QTest::keyClick(&editor.find<QSpinBox>("clear_bonus"), Qt::Key_Up);
    QTest::keyClicks(&editor.find<QLineEdit>("goal-score"), "250");
    QTest::keyClicks(&editor.find<QLineEdit>("stars"), "1, 2 3");
    QTest::keyClicks(&editor.find<QPlainTextEdit>("notes"), "Easy");
    QAbstractItemModel& properties = *editor.find<QTableView>("properties").model();
    const QAbstractItemModelTester tester(&properties);
    for (int place = 0; const char* text : {"music", "calm, slow", "lives", "3"}) {
        properties.setData(properties.index(place / 2, place % 2), text);
        ++place;
    }
    QVERIFY(editor.level() == levelFrom(R"({"game": "collapse", "rows": ["aa"], "min_group": 3,
        "scoring": {"per_cell": 7, "clear_bonus": 1}, "goal": {"moves": 4, "score": 250},
        "stars": [1, 2, 3], "notes": "Easy", "properties": {"music": "calm, slow", "lives": 3}})"));
    editor.document().undoStack().setIndex(0);
    QVERIFY(editor.level() == before);
    QCOMPARE(editor.find<QLineEdit>("goal-score").text(), "");
    QCOMPARE(properties.rowCount(), 1);
}

void EditorTest::theQueueIsPaintedReorderedAndTyped() {
    EditorDriver editor(R"({"game": "shoot", "rows": ["aa", "."]})");
    auto& strip = editor.find<QListView>("queue");
    const QAbstractItemModelTester tester(strip.model());
    const auto shot = [&](int row) {
        return strip.visualRect(strip.model()->index(row, 0)).center();
    };
    editor.press("B E F", &strip);
    QTest::mouseClick(strip.viewport(), Qt::LeftButton, {}, shot(3));
    QCOMPARE(lettersOf(editor.level().rules.queue), "befa");
    QTest::mousePress(strip.viewport(), Qt::LeftButton, {}, shot(0));
    QTest::mouseMove(strip.viewport(), shot(1));
    QTest::mouseMove(strip.viewport(), shot(2));
    QTest::mouseRelease(strip.viewport(), Qt::LeftButton, {}, shot(2));
    QTest::mouseClick(strip.viewport(), Qt::RightButton, {}, shot(0));
    QCOMPARE(lettersOf(editor.level().rules.queue), "fba");
    editor.press("Ctrl+Z Ctrl+Z");
    QCOMPARE(lettersOf(editor.level().rules.queue), "befa");
}

void EditorTest::theLiveVerdictIsNeverStale() {
    EditorDriver editor(R"({"game": "collapse", "rows": ["aabba"]})");
    QTRY_COMPARE_WITH_TIMEOUT(editor.text("live-details"),
                              "Best score 2065, proved. Clears in 2 moves, proved fewest.",
                              patience);
    QCOMPARE(editor.text("live-verdict"), "Winnable");
    editor.tap({3, 1});
    QCOMPARE(editor.text("live-verdict"), "Not known yet");
    QTRY_COMPARE_WITH_TIMEOUT(editor.text("live-verdict"), "Impossible", patience);
    editor.press("Ctrl+Z");
    QCOMPARE(editor.text("live-verdict"), "Winnable");
}

} // namespace popsmith::test

// NOLINTEND(readability-convert-member-functions-to-static)
