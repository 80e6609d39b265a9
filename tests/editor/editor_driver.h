#pragma once

#include "app/editor/shell/main_window.h"

#include <QMessageBox>
#include <QTest>

#include <functional>

namespace popsmith::test {

/// In milliseconds; only a test that fails waits this long.
inline constexpr int patience = 60'000;

using Answer = std::function<void(QWidget&)>;

template <class Widget>
Widget& childOf(const QObject& parent, const QString& name = {}) {
    auto* widget = parent.findChild<Widget*>(name);
    if (widget == nullptr) {
        throw std::logic_error("no widget " + name.toStdString());
    }
    return *widget;
}

Answer typeFileName(const QString& path);
Answer pressButton(QMessageBox::StandardButton button, QString* text = nullptr);
/// Sets each named box of a form, by its value or its keyword, and presses OK.
Answer fillIn(const QVariantMap& values);

/// Calls `cause`, and hands the modal dialogs that open to `answers` in turn. False if too few did.
bool withDialogs(const std::function<void()>& cause, std::vector<Answer> answers);

/// Works the real window with mouse and key events, as a designer would. Cells are given as
/// column and row, from 1.
class EditorDriver {
public:
    EditorDriver();
    /// On a pack of the levels in this JSON.
    explicit EditorDriver(const std::string& levels);

    MainWindow& window() { return window_; }
    Document& document() { return window_.document(); }
    const Level& level() { return document().currentLevel(); }
    BoardView& view() const { return find<BoardView>(); }

    template <class Widget>
    Widget& find(const QString& name = {}) const {
        return childOf<Widget>(window_, name);
    }

    void click(const QString& button) const;
    /// As its menu item would.
    void trigger(const QString& action) const;
    /// Each key in turn, with the focus on the board or on `widget`.
    void press(const QString& keys, QWidget* widget = nullptr);
    QPoint centreOf(QPoint cell) const;
    void hover(QPoint cell) const;
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {}) const;
    void tap(QPoint cell) const { drag(cell, cell); }

    /// The rows that the board view's model shows, joined by slashes.
    QString shownRows() const;
    /// The same shape, with an x on each cell that has the mark.
    QString marked(Layer layer, Mark mark) const;
    QString text(const QString& label) const { return find<QLabel>(label).text(); }
    QString names();

    bool pressAndAnswer(const QString& keys, const Answer& answer);

private:
    MainWindow window_;
};

} // namespace popsmith::test
