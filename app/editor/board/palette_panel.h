#pragma once

#include "app/editor/board/canvas.h"

#include <QActionGroup>
#include <QWidget>

namespace popsmith {

/// The 26 colours, as the pieces of the current level's grid.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(Canvas& canvas);

    /// The actions with keys, which must work while this is hidden too.
    QList<QAction*> keyedActions() const { return colours_.actions() + steps_; }

private:
    void showGrid();

    Canvas& canvas_;
    QActionGroup colours_{this};
    QList<QAction*> steps_;
    std::optional<Grid> grid_;
};

} // namespace popsmith
