#include "tests/app/editor_driver.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QSpinBox>
#include <QTest>
#include <QTimer>

namespace popsmith::test {

EditorDriver::EditorDriver() {
    window_.show();
}

void EditorDriver::click(const QString& button) const {
    QTest::mouseClick(&find<QAbstractButton>(button), Qt::LeftButton);
}

void EditorDriver::press(const QKeySequence& keys) {
    window_.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window_));
    find<BoardView>().setFocus();
    QTest::keySequence(&find<BoardView>(), keys);
}

void EditorDriver::drag(QPoint fromColRow, QPoint toColRow, Qt::MouseButton button) const {
    const auto& view = find<BoardView>();
    const auto centre = [&](QPoint cell) {
        return view.visualRect(view.model()->index(cell.y() - 1, cell.x() - 1)).center();
    };
    QTest::mousePress(view.viewport(), button, {}, centre(fromColRow));
    QTest::mouseMove(view.viewport(), centre(toColRow));
    QTest::mouseRelease(view.viewport(), button, {}, centre(toColRow));
}

QString EditorDriver::shownRows() const {
    const QAbstractItemModel& model = *find<BoardView>().model();
    QStringList rows(model.rowCount());
    for (int row = 0; row < model.rowCount(); ++row) {
        for (int col = 0; col < model.columnCount(); ++col) {
            rows[row] += model.index(row, col).data().toString();
        }
    }
    return rows.join('/');
}

QString EditorDriver::verdict() const {
    return find<QLabel>("verdict").text();
}

bool EditorDriver::withDialog(const std::function<void()>& cause,
                              const std::function<void(QWidget&)>& answer) {
    bool answered = false;
    QTimer poll(&window_);
    QObject::connect(&poll, &QTimer::timeout, [&] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            poll.stop();
            answered = true;
            answer(*dialog);
        }
    });
    poll.start(1);
    cause();
    return answered;
}

bool EditorDriver::newPack(const QString& game, int columns, int rows) {
    return withDialog([&] { press(QKeySequence::New); },
                      [&](QWidget& dialog) {
                          dialog.findChild<QComboBox*>("game")->setCurrentText(game);
                          dialog.findChild<QSpinBox*>("columns")->setValue(columns);
                          dialog.findChild<QSpinBox*>("rows")->setValue(rows);
                          QTest::keyClick(&dialog, Qt::Key_Return);
                      });
}

} // namespace popsmith::test
