#include "app/editor/shell/preferences.h"
#include "model/formats/files.h"
#include "tests/editor/editor_test.h"
#include "tests/support/levels.h"

#include <QMenuBar>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

// NOLINTBEGIN(readability-convert-member-functions-to-static): Qt Test finds slots.

namespace popsmith::test {
namespace {

std::unique_ptr<MainWindow> visibleWindow() {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = qobject_cast<MainWindow*>(widget);
            window != nullptr && window->isVisible()) {
            return std::unique_ptr<MainWindow>(window);
        }
    }
    throw std::logic_error("no window is open");
}

} // namespace

void EditorTest::savesAndOpensThroughTheDialogs() {
    const QTemporaryDir folder;
    EditorDriver editor;
    editor.drag({1, 1}, {3, 1}, Qt::RightButton);
    editor.press("F2");
    QTest::keyClicks(QApplication::focusWidget(), "Still typing");
    QVERIFY(editor.window().isWindowModified());
    QVERIFY(
        withDialogs([&] { QTest::keySequence(QApplication::focusWidget(), QKeySequence::Save); },
                    {typeFileName(folder.filePath("mine"))}));
    QVERIFY(!editor.window().isWindowModified());
    QCOMPARE(editor.level().about.name, "Still typing");

    EditorDriver other;
    QVERIFY(other.pressAndAnswer("Ctrl+O", typeFileName(folder.filePath("mine.popsmith"))));
    QVERIFY(other.document().pack() == editor.document().pack());

    EditorDriver third;
    auto& recent = third.find<QMenu>("recent");
    Q_EMIT recent.aboutToShow();
    recent.actions().front()->trigger();
    QCOMPARE(third.document().path(), editor.document().path());
}

void EditorTest::aBadFileIsNamedAndNothingIsLost() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("bad.popsmith");
    saveBytes(packText(R"({"game": "tap", "rows": ["aa", "aa"]})"), path);
    EditorDriver editor;
    QString message;
    QVERIFY(withDialogs([&] { editor.window().files().open(path); },
                        {pressButton(QMessageBox::Ok, &message)}));
    QVERIFY(message.endsWith(
        "bad.popsmith: level 1, rows: row 2 has length 2, but should have length 1"));
    QVERIFY(editor.document().pack() == FileActions::starterPack());
    QCOMPARE(editor.document().path(), "");
}

void EditorTest::aFailedSaveOrACancelledCloseKeepsTheWork() {
    const QTemporaryDir folder;
    EditorDriver editor;
    editor.document().reset(FileActions::starterPack(), folder.filePath("gone/pack.popsmith"));
    editor.drag({1, 1}, {10, 1}, Qt::RightButton);
    QString message;
    QVERIFY(editor.pressAndAnswer("Ctrl+S", pressButton(QMessageBox::Ok, &message)));
    QVERIFY(message.contains("pack.popsmith: cannot be saved"));
    QVERIFY(editor.pressAndAnswer("Ctrl+W", pressButton(QMessageBox::Cancel)));
    QVERIFY(editor.window().isVisible() && editor.window().isWindowModified());
}

void EditorTest::aChangeOnDiskIsNoticedAndNotOverwritten() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("pack.popsmith");
    EditorDriver editor(R"({"game": "collapse", "rows": ["aa"]})");
    editor.document().saveAs(path);
    saveBytes(packText(R"({"game": "collapse", "rows": ["bbb"]})"), path);
    QTRY_VERIFY_WITH_TIMEOUT(editor.find<QLabel>("notice").isVisible(), patience);
    QVERIFY(editor.pressAndAnswer("Ctrl+S", pressButton(QMessageBox::Cancel)));
    editor.click("accept-notice");
    QCOMPARE(editor.shownRows(), "bbb");
}

void EditorTest::workIsRecoveredAfterAKill() {
    QProcess victim;
    victim.start(QApplication::applicationFilePath(), {crashArgument});
    QVERIFY(victim.waitForReadyRead(patience));
    QVERIFY(RecoveryFile::orphans().empty());
    victim.kill();
    QVERIFY(victim.waitForFinished());

    QVERIFY(withDialogs([] { MainWindow::start({}); }, {pressButton(QMessageBox::Yes)}));
    std::unique_ptr<MainWindow> window = visibleWindow();
    QVERIFY(window->isWindowModified());
    QCOMPARE(window->document().currentLevel().board.rows().front(), "bab");
    window.reset();
    QVERIFY(RecoveryFile::orphans().empty());
}

void EditorTest::aChangeOfLanguageKeepsTheWork() {
    const EditorDriver editor(R"({"game": "collapse", "rows": ["bbb"]})");
    editor.tap({1, 1});
    editor.trigger("language-zh_CN");
    const std::unique_ptr<MainWindow> window = visibleWindow();
    QSettings().setValue("language", "en");
    Preferences::apply();
    QCOMPARE(window->menuBar()->actions().front()->text(), "文件(&F)");
    QVERIFY(window->isWindowModified() && window->document().undoStack().canUndo());
}

} // namespace popsmith::test

// NOLINTEND(readability-convert-member-functions-to-static)
