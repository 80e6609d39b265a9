#include "app/editor/solver_panel.h"

#include "app/editor/choice_box.h"
#include "app/jobs/wording.h"

#include <QBoxLayout>
#include <QToolButton>

namespace popsmith {
namespace {

QLayout* buttonRow(std::initializer_list<QAction*> actions) {
    auto* row = new QHBoxLayout;
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setObjectName(action->objectName());
        button->setDefaultAction(action);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button);
    }
    return row;
}

} // namespace

SolverPanel::SolverPanel(Document& document, BoardModel& board, QWidget* parent)
    : QWidget(parent), document_(document), board_(board),
      solve_(addCommand(tr("&Solve"), "solve", Qt::Key_F5)),
      stop_(addCommand(tr("&Cancel"), "cancel", Qt::SHIFT | Qt::Key_F5)),
      previous_(addCommand(tr("&Previous"), "previous", Qt::Key_F7)),
      next_(addCommand(tr("&Next"), "next", Qt::Key_F8)),
      leave_(addCommand(tr("&Back to Editing"), "leave", Qt::Key_Escape)),
      goal_(choiceBox(solveGoalNames, "solve-goal")) {
    layOut();
    showReport({});
    connect(solve_, &QAction::triggered, this, &SolverPanel::solve);
    connect(stop_, &QAction::triggered, &runner_, &SolveRunner::stop);
    connect(previous_, &QAction::triggered, this, [this] { stepBy(-1); });
    connect(next_, &QAction::triggered, this, [this] { stepBy(1); });
    connect(leave_, &QAction::triggered, this, &SolverPanel::leaveSolution);
    connect(&runner_, &SolveRunner::finished, this, &SolverPanel::showReport);
    connect(&runner_, &SolveRunner::progressed, this, [this](const Progress& progress) {
        progress_->setValue(qRound(progress.fraction * progress_->maximum()));
        verdict_->setText(tr("Solving; %1.").arg(Wording::progress(progress)));
    });
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                showStep(selected.isEmpty() ? -1 : selected.front().top());
            });
    connect(&document, &Document::currentPuzzleChanged, this, [this] {
        runner_.abandon();
        showReport({});
    });
}

QAction* SolverPanel::addCommand(const QString& text, const char* name, const QKeySequence& key) {
    QAction* action = addAction(text, key);
    action->setObjectName(name);
    action->setToolTip(
        tr("%1 (%2)").arg(action->iconText(), key.toString(QKeySequence::NativeText)));
    return action;
}

void SolverPanel::layOut() {
    goal_->setAccessibleName(tr("Solve for"));
    goal_->setToolTip(tr("best: the highest score among lines that win\n"
                         "score: the highest score of any line\n"
                         "clear: any line that empties the board\n"
                         "fewest: the shortest such line\n"
                         "win: any line that wins"));
    seconds_->setObjectName("seconds");
    seconds_->setAccessibleName(tr("Time limit"));
    seconds_->setRange(0.1, 3600);
    seconds_->setDecimals(1);
    seconds_->setSuffix(tr(" s"));
    seconds_->setValue(SolveOptions().seconds);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(8);
    verdict_->setObjectName("verdict");
    verdict_->setTextFormat(Qt::PlainText);
    verdict_->setWordWrap(true);
    list_->setObjectName("moves");
    list_->setAccessibleName(tr("Moves"));
    list_->setModel(&moves_);
    list_->setUniformItemSizes(true);
    list_->setAlternatingRowColors(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* settings = new QHBoxLayout;
    settings->addWidget(new QLabel(tr("Solve for:")));
    settings->addWidget(goal_, 1);
    settings->addWidget(seconds_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(settings);
    column->addLayout(buttonRow({solve_, stop_}));
    column->addWidget(progress_);
    column->addWidget(verdict_);
    column->addWidget(list_, 1);
    column->addLayout(buttonRow({previous_, next_, leave_}));
}

void SolverPanel::solve() {
    seconds_->interpretText();
    runner_.start(
        document_.currentLevel(), document_.pack().about,
        {.goal = solveGoalNames[goal_->currentIndex()].value, .seconds = seconds_->value()});
    showReport({{tr("Solving.")}});
}

void SolverPanel::showReport(const SolveReport& report) {
    moves_.setPlayback(report.playback);
    progress_->reset();
    verdict_->setText(report.verdict.isEmpty() ? tr("Not solved yet.") : report.verdict.join('\n'));
    list_->setCurrentIndex(moves_.index(0));
    if (!report.playback) {
        showStep(-1);
    }
}

void SolverPanel::leaveSolution() {
    list_->clearSelection();
}

void SolverPanel::showStep(int row) {
    board_.setPreview(row < 0 ? std::nullopt : std::optional(moves_.preview(row)));
    if (const std::optional<Cell> cell = row < 0 ? std::nullopt : moves_.cellPlayed(row)) {
        Q_EMIT cellPlayed(*cell);
    }
    updateControls();
}

void SolverPanel::stepBy(int rows) {
    const int row = board_.isPreviewing() ? list_->currentIndex().row() + rows : 0;
    list_->setCurrentIndex(moves_.index(std::clamp(row, 0, moves_.rowCount() - 1)));
}

void SolverPanel::updateControls() {
    const bool stepping = board_.isPreviewing();
    solve_->setEnabled(!runner_.isRunning());
    stop_->setEnabled(runner_.isRunning());
    previous_->setEnabled(moves_.rowCount() > 0);
    next_->setEnabled(moves_.rowCount() > 0);
    leave_->setEnabled(stepping);
}

} // namespace popsmith
