#include "model/formats/files.h"
#include "tests/editor/editor_test.h"

#include <QTemporaryDir>

// NOLINTBEGIN(readability-convert-member-functions-to-static): Qt Test finds slots.

namespace popsmith::test {

void EditorTest::anAmbiguousGridIsAskedAboutAndNeverOverwritten() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("board.csv");
    saveBytes("1,1,0\n0,1,1\n", path);
    EditorDriver editor;
    QVERIFY(
        withDialogs([&] { editor.window().files().open(path); }, {fillIn({{"zero", "colour"}})}));
    QCOMPARE(editor.shownRows(), "aaj/jaa");
    QVERIFY(withDialogs(
        [&] { editor.press("Ctrl+S"); },
        {typeFileName(path), pressButton(QMessageBox::Yes), pressButton(QMessageBox::Ok)}));
    QCOMPARE(loadText(path), "1,1,0\n0,1,1\n");
}

void EditorTest::recordedClicksArePreviewedAndExported() {
    const QTemporaryDir folder;
    EditorDriver editor(R"({"game": "collapse", "rows": ["aa", "bc"]})");
    editor.trigger("record");
    for (const QPoint cell : {QPoint(1, 2), QPoint(1, 1), QPoint(2, 1)}) {
        editor.tap(cell);
    }
    QCOMPARE(editor.shownRows(), "../bc");
    QString answer;
    const auto exportIt = [&](QWidget& dialog) {
        fillIn({{"origin", "bottom"}})(dialog);
        answer = childOf<QPlainTextEdit>(dialog, "answer").toPlainText();
    };
    QVERIFY(withDialogs([&] { editor.press("Ctrl+Shift+E"); },
                        {exportIt, typeFileName(folder.filePath("game"))}));
    QCOMPARE(answer, "only one!\n2\nempty!\n");
    QCOMPARE(loadText(folder.filePath("game.in")), "2 3\n1 1\n2 3\n1 1\n2 1\n2 2\n");
}

} // namespace popsmith::test

// NOLINTEND(readability-convert-member-functions-to-static)
