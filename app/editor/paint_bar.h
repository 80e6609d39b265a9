#pragma once

#include "model/level/colour.h"
#include "model/level/geometry.h"

#include <QActionGroup>
#include <QWidget>

namespace popsmith {

/// The brush, the eraser and the palette: together they choose what the board is painted with.
class PaintBar : public QWidget {
    Q_OBJECT

public:
    explicit PaintBar(QWidget* parent = nullptr);

    QList<QAction*> toolActions() const { return tools_.actions(); }
    /// The palette shows the pieces of this grid.
    void setGrid(Grid grid);

Q_SIGNALS:
    /// `Colour::none` for the eraser.
    void inkChanged(popsmith::Colour ink);

private:
    void announce();

    QActionGroup tools_{this};
    QActionGroup colours_{this};
    QAction* brush_;
    std::optional<Grid> grid_;
};

} // namespace popsmith
