#pragma once

#include "app/editor/move_list_model.h"
#include "app/editor/solve_runner.h"

#include <QAction>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QListView>
#include <QProgressBar>

namespace popsmith {

/// Solves the current level, and steps the board through the solution. An edit to the level
/// discards the result, so what is shown is never stale.
class SolverPanel : public QWidget {
    Q_OBJECT

public:
    SolverPanel(Document& document, BoardModel& board, QWidget* parent = nullptr);

    /// Puts the level's own board back on show.
    void leaveSolution();

Q_SIGNALS:
    void cellPlayed(popsmith::Cell cell);

private:
    QAction* addCommand(const QString& text, const char* name, const QKeySequence& key);
    void layOut();
    void solve();
    void showReport(const SolveReport& report);
    void showStep(int row);
    void stepBy(int rows);
    void updateControls();

    Document& document_;
    BoardModel& board_;
    SolveRunner runner_;
    MoveListModel moves_;

    QAction* solve_;
    QAction* stop_;
    QAction* previous_;
    QAction* next_;
    QAction* leave_;
    QComboBox* goal_;
    QDoubleSpinBox* seconds_ = new QDoubleSpinBox;
    QProgressBar* progress_ = new QProgressBar;
    QLabel* verdict_ = new QLabel;
    QListView* list_ = new QListView;
};

} // namespace popsmith
