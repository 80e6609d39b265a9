#pragma once

#include "app/editor/widgets.h"
#include "model/level/patch.h"

#include <QButtonGroup>

namespace popsmith {

/// Asks for a board's new size and the side that stays put, and shows the result.
class ResizeDialog : public FormDialog {
    Q_OBJECT

public:
    /// `board` must outlive this.
    ResizeDialog(const Board& board, QWidget* parent);

    Reshaped outcome() const;
    static QString lossWarning(const std::vector<Cell>& lost);

Q_SIGNALS:
    void wouldLose(const std::vector<popsmith::Cell>& cells);

private:
    void showOutcome();

    const Board& board_;
    QSpinBox* width_;
    QSpinBox* height_;
    QButtonGroup anchors_;
    QLabel* picture_ = new QLabel;
    QLabel* warning_ = plainLabel("warning");
};

} // namespace popsmith
