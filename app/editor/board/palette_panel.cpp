#include "app/editor/board/palette_panel.h"

#include "app/editor/icons.h"
#include "app/editor/widgets.h"

#include <QToolButton>

namespace popsmith {

PalettePanel::PalettePanel(Canvas& canvas) : canvas_(canvas) {
    constexpr int coloursPerRow = 7;
    auto* grid = new QGridLayout(this);
    grid->setSpacing(0);
    grid->setContentsMargins(4, 4, 4, 4);
    for (int index = 0; index < maxColours; ++index) {
        const QChar letter(letterOf(colourAt(index)));
        const QKeySequence key =
            index < 10 ? QKeySequence(Qt::Key_0 + (index + 1) % 10) : QKeySequence();
        QAction* action =
            colours_.addAction(command(this, "", tr("Colour %1").arg(letter), key,
                                       [this, index] { canvas_.setInk(colourAt(index)); }));
        action->setCheckable(true);
        auto* button = new QToolButton(this);
        button->setObjectName(QString("colour-") + letter);
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setIconSize({26, 26});
        button->setFocusPolicy(Qt::NoFocus);
        grid->addWidget(button, index / coloursPerRow, index % coloursPerRow);
    }
    const auto stepBy = [this](int step) {
        return [this, step] {
            canvas_.setInk(colourAt((indexOf(canvas_.ink()) + step) % maxColours));
        };
    };
    steps_ = {command(this, "", tr("Previous Colour"), Qt::Key_BracketLeft, stepBy(maxColours - 1)),
              command(this, "", tr("Next Colour"), Qt::Key_BracketRight, stepBy(1))};
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    const auto showInk = [this] { colours_.actions()[indexOf(canvas_.ink())]->setChecked(true); };
    connect(&canvas, &Canvas::inkChanged, this, showInk);
    connect(&canvas.document(), &Document::currentPuzzleChanged, this, &PalettePanel::showGrid);
    showInk();
    showGrid();
}

void PalettePanel::showGrid() {
    if (const Grid grid = canvas_.geometry().grid(); std::exchange(grid_, grid) != grid) {
        for (int index = 0; QAction * colour : colours_.actions()) {
            colour->setIcon(pieceIcon(grid, colourAt(index++)));
        }
    }
}

} // namespace popsmith
