#include "tests/editor/editor_driver.h"

#include "model/formats/popsmith_format.h"
#include "tests/support/levels.h"

#include <QCheckBox>
#include <QDialogButtonBox>

namespace popsmith::test {

Answer typeFileName(const QString& path) {
    return [path](QWidget& dialog) {
        auto& name = childOf<QLineEdit>(dialog, "fileNameEdit");
        name.setText(path);
        QTest::keyClick(&name, Qt::Key_Return);
    };
}

Answer pressButton(QMessageBox::StandardButton button, QString* text) {
    return [=](QWidget& dialog) {
        const auto& box = dynamic_cast<QMessageBox&>(dialog);
        if (text != nullptr) {
            *text = box.text();
        }
        QTest::mouseClick(box.button(button), Qt::LeftButton);
    };
}

Answer fillIn(const QVariantMap& values) {
    return [=](QWidget& dialog) {
        for (const auto& [name, value] : values.asKeyValueRange()) {
            auto& widget = childOf<QWidget>(dialog, name);
            if (auto* choice = qobject_cast<QComboBox*>(&widget)) {
                choice->setCurrentIndex(value.typeId() == QMetaType::Int ? value.toInt()
                                                                         : choice->findData(value));
            } else {
                widget.setProperty(widget.metaObject()->userProperty().name(), value);
            }
        }
        QPushButton* ok = childOf<QDialogButtonBox>(dialog).button(QDialogButtonBox::Ok);
        QTRY_VERIFY_WITH_TIMEOUT(ok->isEnabled(), patience);
        QTest::mouseClick(ok, Qt::LeftButton);
    };
}

bool withDialogs(const std::function<void()>& cause, std::vector<Answer> answers) {
    std::size_t answered = 0;
    QTimer poll;
    QList<QPointer<QWidget>> seen;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog != nullptr && !seen.contains(dialog) && !dialog->inherits("QProgressDialog") &&
            answered < answers.size()) {
            seen << dialog;
            QTimer::singleShot(0, dialog,
                               [dialog, answer = answers[answered++]] { answer(*dialog); });
        }
    });
    poll.start(1);
    cause();
    return answered == answers.size();
}

EditorDriver::EditorDriver() {
    window_.resize(1270, 820); // Whatever the size of the screen.
    window_.show();
}

EditorDriver::EditorDriver(const std::string& levels) : EditorDriver() {
    document().reset(readPopsmith(packText(levels)), {});
}

void EditorDriver::click(const QString& button) const {
    QTest::mouseClick(&find<QAbstractButton>(button), Qt::LeftButton);
}

void EditorDriver::trigger(const QString& action) const {
    const QList<QAction*> actions = window_.actions();
    const auto found = std::ranges::find(actions, action, &QObject::objectName);
    (found != actions.end() ? **found : find<QAction>(action)).trigger();
}

void EditorDriver::press(const QString& keys, QWidget* widget) {
    window_.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window_));
    widget = widget != nullptr ? widget : &view();
    widget->setFocus();
    for (const QString& key : keys.split(' ')) {
        QTest::keySequence(widget, QKeySequence(key));
    }
}

QPoint EditorDriver::centreOf(QPoint cell) const {
    return view().visualRect(view().model()->index(cell.y() - 1, cell.x() - 1)).center();
}

void EditorDriver::hover(QPoint cell) const {
    QMouseEvent move(QEvent::MouseMove, centreOf(cell), centreOf(cell), Qt::NoButton, {}, {});
    QApplication::sendEvent(view().viewport(), &move);
}

void EditorDriver::drag(QPoint from, QPoint to, Qt::MouseButton button,
                        Qt::KeyboardModifiers modifiers) const {
    QTest::mousePress(view().viewport(), button, modifiers, centreOf(from));
    QTest::mouseMove(view().viewport(), centreOf(to));
    QTest::mouseRelease(view().viewport(), button, modifiers, centreOf(to));
}

QString EditorDriver::shownRows() const {
    const QAbstractItemModel& model = *view().model();
    QStringList rows(model.rowCount());
    for (int row = 0; row < model.rowCount(); ++row) {
        for (int col = 0; col < model.columnCount(); ++col) {
            rows[row] += model.index(row, col).data().toString();
        }
    }
    return rows.join('/');
}

QString EditorDriver::marked(Layer layer, Mark mark) const {
    QStringList rows = shownRows().replace(QRegularExpression("[a-z]"), ".").split('/');
    for (const MarkedCell& each : view().overlay(layer).marks) {
        if (each.mark == mark) {
            rows[each.cell.row][each.cell.col] = 'x';
        }
    }
    return rows.join('/');
}

QString EditorDriver::names() {
    QString all;
    for (const Level& each : document().pack().levels) {
        all += QString::fromStdString(each.about.name);
    }
    return all;
}

bool EditorDriver::pressAndAnswer(const QString& keys, const Answer& answer) {
    return withDialogs([&] { press(keys); }, {answer});
}

} // namespace popsmith::test
