#pragma once

#include "app/editor/board/board_view.h"
#include "app/editor/board/canvas.h"
#include "app/editor/task.h"

namespace popsmith {

/// The overlays that a designer switches on, kept in step with the board on show.
class Lenses : public QObject {
    Q_OBJECT

public:
    Lenses(Canvas& canvas, BoardView& view);

    QList<QAction*> actions() const { return {floating_, groups_, clicks_, reach_, keystones_}; }

private:
    QAction* add(const char* name, const QString& text, Qt::Key key, bool isOn);
    void refresh();
    void probe(std::optional<Cell> cell);

    Canvas& canvas_;
    BoardView& view_;
    QAction* floating_;
    QAction* groups_;
    QAction* clicks_;
    QAction* reach_;
    QAction* keystones_;
    QTimer pause_;
    Task task_;
};

} // namespace popsmith
