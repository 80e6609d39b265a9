#include "app/editor/paint_bar.h"

#include "app/editor/icons.h"

#include <QGridLayout>
#include <QToolButton>

namespace popsmith {

PaintBar::PaintBar(QWidget* parent)
    : QWidget(parent), brush_(tools_.addAction(brushIcon(palette().text().color()), tr("&Brush"))) {
    constexpr int coloursPerRow = 7;
    auto* grid = new QGridLayout(this);
    grid->setSpacing(0);
    grid->setContentsMargins(4, 4, 4, 4);
    const auto addButton = [this](QAction* action, const QString& name, const QKeySequence& key) {
        action->setCheckable(true);
        action->setShortcut(key);
        if (!key.isEmpty()) {
            action->setToolTip(tr("%1 (%2)").arg(action->iconText(), key.toString()));
        }
        auto* button = new QToolButton(this);
        button->setObjectName(name);
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setIconSize({24, 24});
        return button;
    };

    QAction* eraser = tools_.addAction(eraserIcon(palette().text().color()), tr("&Eraser"));
    auto* toolRow = new QHBoxLayout;
    for (QToolButton* button :
         {addButton(brush_, "brush", Qt::Key_B), addButton(eraser, "eraser", Qt::Key_E)}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        toolRow->addWidget(button);
    }
    grid->addLayout(toolRow, 0, 0, 1, coloursPerRow);

    for (int index = 0; index < maxColours; ++index) {
        const QChar letter(letterOf(colourAt(index)));
        QAction* colour = colours_.addAction(tr("Colour %1").arg(letter));
        grid->addWidget(addButton(colour, QString("colour-") + letter,
                                  index < 9 ? QKeySequence(Qt::Key_1 + index) : QKeySequence()),
                        1 + index / coloursPerRow, index % coloursPerRow);
    }
    brush_->setChecked(true);
    colours_.actions().front()->setChecked(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(&tools_, &QActionGroup::triggered, this, &PaintBar::announce);
    connect(&colours_, &QActionGroup::triggered, brush_, &QAction::trigger);
}

void PaintBar::setGrid(Grid grid) {
    if (std::exchange(grid_, grid) != grid) {
        for (int index = 0; QAction * colour : colours_.actions()) {
            colour->setIcon(letteredIcon(grid, colourAt(index++)));
        }
    }
}

void PaintBar::announce() {
    const auto chosen = static_cast<int>(colours_.actions().indexOf(colours_.checkedAction()));
    Q_EMIT inkChanged(brush_->isChecked() ? colourAt(chosen) : Colour::none);
}

} // namespace popsmith
