#include "app/editor/board/resize_dialog.h"

#include <QRadioButton>

namespace popsmith {

ResizeDialog::ResizeDialog(const Board& board, QWidget* parent)
    : FormDialog(tr("Resize"), parent), board_(board),
      width_(add(tr("&Columns:"), numberBox("columns", Geometry::minWidth(board.geometry().grid()),
                                            Geometry::maxSide, board.geometry().width()))),
      height_(
          add(tr("&Rows:"), numberBox("rows", 1, Geometry::maxSide, board.geometry().height()))) {
    const QStringList names{tr("Top left"),    tr("Top"),    tr("Top right"),
                            tr("Left"),        tr("Middle"), tr("Right"),
                            tr("Bottom left"), tr("Bottom"), tr("Bottom right")};
    auto* grid = new QGridLayout;
    for (int anchor = 0; anchor < 9; ++anchor) {
        auto* button = new QRadioButton;
        button->setObjectName(QString("anchor-%1").arg(anchor));
        button->setAccessibleName(names[anchor]);
        button->setToolTip(names[anchor]);
        anchors_.addButton(button, anchor);
        grid->addWidget(button, anchor / 3, anchor % 3);
    }
    grid->addWidget(picture_, 0, 3, 4, 1, Qt::AlignRight);
    grid->setRowStretch(3, 1);
    grid->setColumnStretch(3, 1);
    // Bubbles hang from the top, and stars lie at the bottom.
    anchors_.button(board.geometry().grid() == Grid::hex ? 0 : 6)->setChecked(true);
    form().addRow(tr("Anchor:"), grid);
    form().addRow(warning_);
    warning_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    showOutcome();
    connect(width_, &QSpinBox::valueChanged, this, &ResizeDialog::showOutcome);
    connect(height_, &QSpinBox::valueChanged, this, &ResizeDialog::showOutcome);
    connect(&anchors_, &QButtonGroup::idToggled, this, &ResizeDialog::showOutcome);
}

Reshaped ResizeDialog::outcome() const {
    return resized(board_, {board_.geometry().grid(), width_->value(), height_->value()},
                   static_cast<Side>(anchors_.checkedId() % 3),
                   static_cast<Side>(anchors_.checkedId() / 3));
}

QString ResizeDialog::lossWarning(const std::vector<Cell>& lost) {
    return tr("Pieces would fall off the board: %1. Crosses mark them.").arg(lost.size());
}

void ResizeDialog::showOutcome() {
    const Reshaped result = outcome();
    showThumbnail(*picture_, result.board, 120);
    warning_->setText(result.lost.empty() ? tr("Every piece stays on the board.")
                                          : lossWarning(result.lost));
    Q_EMIT wouldLose(result.lost);
}

} // namespace popsmith
