#pragma once

#include "app/editor/board_view.h"
#include "app/editor/main_window.h"

#include <functional>

namespace popsmith::test {

/// Works the real window with mouse and key events, as a designer would.
class EditorDriver {
public:
    EditorDriver();

    MainWindow& window() { return window_; }
    const Level& level() { return window_.document().currentLevel(); }

    template <class Widget>
    Widget& find(const QString& name = {}) const {
        auto* widget = window_.findChild<Widget*>(name);
        if (widget == nullptr) {
            throw std::logic_error("no widget " + name.toStdString());
        }
        return *widget;
    }

    void click(const QString& button) const;
    void press(const QKeySequence& keys);
    /// Rows and columns count from 1.
    void drag(QPoint fromColRow, QPoint toColRow, Qt::MouseButton button = Qt::LeftButton) const;
    /// The rows that the board view's model shows, joined by slashes.
    QString shownRows() const;
    QString verdict() const;

    /// Calls `cause`, and hands the modal dialog that it opens to `answer`. False if none opened.
    bool withDialog(const std::function<void()>& cause,
                    const std::function<void(QWidget&)>& answer);
    bool newPack(const QString& game, int columns, int rows);

private:
    MainWindow window_;
};

} // namespace popsmith::test
