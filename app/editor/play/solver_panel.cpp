#include "app/editor/play/solver_panel.h"

#include "app/editor/widgets.h"
#include "app/jobs/solve_job.h"
#include "app/jobs/wording.h"
#include "solver/design/lint.h"
#include "solver/graph/validity.h"

namespace popsmith {

SolverPanel::SolverPanel(Document& document, BoardView& view, Verdicts& verdicts)
    : document_(document), verdicts_(verdicts), replay_(new ReplayPanel(view)),
      solve_(command(this, "solve", tr("&Solve"), Qt::Key_F5,
                     [this] {
                         solve(
                             [level = document_.currentLevel(), pack = document_.pack().about](
                                 const SolveOptions& options, const SolveObserver& observer) {
                                 return solveInPack(level, pack, options, observer);
                             },
                             0);
                     })),
      stop_(
          command(this, "cancel", tr("&Cancel"), Qt::SHIFT | Qt::Key_F5, [this] { task_.stop(); })),
      keep_(command(this, "keep", tr("&Keep as Solution"), Qt::CTRL | Qt::Key_K,
                    [this] { keep(replay_->playback()->line()); })),
      replayStored_(command(this, "replay-stored", tr("Replay S&tored Solution"), {},
                            [this] { replayStored(); })),
      forget_(command(this, "forget", tr("&Forget Stored Solution"), {},
                      [this] {
                          document_.editOnce(tr("Forget Solution"),
                                             [](Level& level) { level.solution.reset(); });
                      })),
      goal_(choiceBox(solveGoalNames, "solve-goal")), verdict_(plainLabel("verdict")),
      stored_(plainLabel("stored")) {
    addActions(QList{solve_, stop_} + replay_->actions() + QList{keep_, replayStored_, forget_});
    layOut();
    showReport({});
    showStored();
    stop_->setEnabled(false);
    connect(&task_, &Task::runningChanged, this, [this](bool running) {
        solve_->setEnabled(!running);
        stop_->setEnabled(running);
        verdicts_.setPaused(running);
    });
    connect(&task_, &Task::failed, this,
            [this](const QString& message) { showReport({{message}}); });
    connect(&task_, &Task::progressed, this, [this](const Progress& progress) {
        progress_->setValue(qRound(progress.fraction * progress_->maximum()));
        verdict_->setText(tr("Solving; %1.").arg(Wording::progress(progress)));
    });
    connect(&document, &Document::currentPuzzleChanged, this, [this] {
        task_.abandon();
        showReport({});
    });
    connect(&verdicts, &Verdicts::changed, this, &SolverPanel::showStored);
}

void SolverPanel::layOut() {
    goal_->setAccessibleName(tr("Solve for"));
    goal_->setToolTip(
        tr("What to solve for. The best win is the highest score among lines that win."));
    seconds_->setObjectName("seconds");
    seconds_->setAccessibleName(tr("Time limit"));
    seconds_->setToolTip(tr("Time limit"));
    seconds_->setRange(0.1, 3600);
    seconds_->setDecimals(1);
    seconds_->setSuffix(tr(" s"));
    seconds_->setValue(SolveOptions().seconds);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(6);
    replayStored_->setIconText(tr("Replay Stored"));

    auto* settings = new QHBoxLayout;
    settings->addWidget(goal_, 1);
    settings->addWidget(seconds_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(settings);
    column->addLayout(buttonRow({solve_, stop_}));
    column->addWidget(progress_);
    column->addWidget(verdict_);
    column->addWidget(replay_, 1);
    column->addLayout(buttonRow({keep_, replayStored_}));
    column->addWidget(stored_);
}

void SolverPanel::solveOn(const PlaySession& session) {
    solve(std::bind_front(&PlaySession::solveOn, session), session.game().movesMade());
}

void SolverPanel::keep(const Line& line) {
    document_.editOnce(tr("Keep Solution"), [&](Level& level) { level.solution = line; });
}

void SolverPanel::solve(Search search, int movesPlayed) {
    seconds_->interpretText();
    const SolveOptions options{.goal = solveGoalNames[goal_->currentIndex()].value,
                               .seconds = seconds_->value()};
    showReport({{tr("Solving.")}});
    task_.start(
        [=, search = std::move(search),
         level = document_.currentLevel()](const SolveObserver& observer) {
            const Solution solution = search(options, observer);
            Report report{Wording::verdict(solution, level.rules, options.goal)};
            if (movesPlayed > 0) {
                report.text.prepend(tr("After the moves that you played:"));
            }
            if (solution.outcome) {
                report = {report.text, std::make_shared<Playback>(level, solution.moves),
                          standsAsSolution(*solution.outcome, level.rules), movesPlayed};
            }
            return report;
        },
        std::bind_front(&SolverPanel::showReport, this));
    Q_EMIT wantsShowing();
}

void SolverPanel::replayStored() {
    task_.start(
        [level = document_.currentLevel()](const SolveObserver&) {
            const Line line = level.solution.value_or(Line{});
            const std::optional<Outcome> outcome = outcomeAsSolution(level, line);
            return Report{{outcome ? Wording::of(*outcome, level.rules)
                                   : tr("These are the stored moves that are still legal.")},
                          findProblems(level).empty() ? std::make_shared<Playback>(level, line)
                                                      : nullptr};
        },
        std::bind_front(&SolverPanel::showReport, this));
    Q_EMIT wantsShowing();
}

void SolverPanel::showReport(const Report& report) {
    progress_->reset();
    verdict_->setText(report.text.isEmpty() ? tr("Not solved yet.") : report.text.join('\n'));
    keep_->setEnabled(report.canKeep);
    replay_->load(report.playback, report.firstStep);
}

void SolverPanel::showStored() {
    const std::optional<Line>& line = document_.currentLevel().solution;
    replayStored_->setEnabled(line.has_value());
    forget_->setEnabled(line.has_value());
    const Standing* standing = verdicts_.current();
    if (!line) {
        stored_->setText(tr("No solution is stored."));
    } else if (standing == nullptr) {
        stored_->setText(tr("Checking the stored solution..."));
    } else if (standing->check.verdict == Verdict::invalid ||
               standing->check.has(ProblemCode::staleSolution)) {
        stored_->setText(tr("⚠ The stored solution is stale."));
    } else {
        stored_->setText(
            tr("A solution of %1 is stored.").arg(Wording::moves(static_cast<int>(line->size()))));
    }
}

} // namespace popsmith
