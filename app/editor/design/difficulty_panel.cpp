#include "app/editor/design/difficulty_panel.h"

#include "app/editor/design/wait_for.h"
#include "app/jobs/design_charts.h"
#include "app/jobs/level_list.h"
#include "app/jobs/wording.h"
#include "solver/design/in_parallel.h"

#include <map>

namespace popsmith {

DifficultyPanel::DifficultyPanel(Document& document, BoardView& view)
    : document_(document), view_(view),
      apply_(command(this, "apply-suggestions", tr("&Apply Suggested Limit and Stars"), {},
                     [this] {
                         if (analysis_) {
                             document_.editOnce(tr("Apply Suggestions"), [this](Level& level) {
                                 analysis_->applySuggestions(level);
                             });
                         }
                     })),
      difficulty_(plainLabel("difficulty")), summary_(plainLabel("bots")),
      suggestions_(plainLabel("suggestions")),
      marksMoves_(checkBox("mark-first-moves", tr("Mark first moves on the board"))) {
    QAction* grade = command(this, "grade", tr("&Grade All Levels"), {}, [this] { gradePack(); });
    QAction* sort = command(this, "sort", tr("&Sort by Difficulty"), {}, [this] { sortPack(); });
    addActions({apply_, grade, sort});
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.4);
    difficulty_->setFont(large);
    difficulty_->setToolTip(
        tr("From how well three bots play the level. It is not calibrated on people."));
    marksMoves_->setChecked(true);
    marksMoves_->setToolTip(
        tr("A tick is safe, a cross is proved fatal, and ! means that no win was found."));
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    for (QWidget* widget : std::initializer_list<QWidget*>{difficulty_, summary_, marksMoves_,
                                                           wins_, scores_, suggestions_}) {
        column->addWidget(widget);
    }
    column->addLayout(buttonRow({apply_}));
    column->addWidget(curve_);
    column->addLayout(buttonRow({grade, sort}));
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);

    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&pause_, &QTimer::timeout, this, &DifficultyPanel::start);
    connect(&task_, &Task::failed, summary_, &QLabel::setText);
    connect(marksMoves_, &QCheckBox::toggled, this, &DifficultyPanel::showFirstMoves);
    connect(&view.board(), &BoardModel::shownChanged, this, &DifficultyPanel::showFirstMoves);
    connect(curve_, &ChartView::clicked, this,
            [this](qreal number) { document_.setCurrentIndex(qRound(number) - 1); });
    connect(&document, &Document::currentPuzzleChanged, this, [this] {
        task_.abandon();
        analysis_.reset();
        setWatched(watched_);
    });
}

void DifficultyPanel::setWatched(bool watched) {
    watched_ = watched;
    if (watched && !analysis_) {
        pause_.start();
    } else {
        pause_.stop();
        task_.abandon();
    }
    showAnalysis();
}

void DifficultyPanel::start() {
    task_.start([level = document_.currentLevel()](
                    const SolveObserver& observer) { return analyse(level, 1, observer); },
                [this](Analysis analysis) {
                    difficulties_[document_.revision(document_.currentIndex())] =
                        analysis.trial ? std::optional(qRound(analysis.trial->difficulty()))
                                       : std::nullopt;
                    analysis_ = std::move(analysis);
                    showAnalysis();
                });
}

void DifficultyPanel::showAnalysis() {
    apply_->setEnabled(analysis_ && analysis_->suggestedStars);
    showFirstMoves();
    if (!watched_) {
        return;
    }
    showCurve();
    difficulty_->setText(analysis_ ? tr("No bot difficulty") : tr("Analysing..."));
    summary_->setText(analysis_ ? Wording::summary(*analysis_).join('\n') : QString());
    suggestions_->clear();
    wins_->setChart({});
    scores_->setChart({});
    if (analysis_ && analysis_->trial) {
        const BotTrial& trial = *analysis_->trial;
        difficulty_->setText(tr("Bot difficulty %1").arg(qRound(trial.difficulty())));
        suggestions_->setText(Wording::suggestions(*analysis_));
        wins_->setChart(DesignCharts::winsByLimit(trial, analysis_->suggestedMoveLimit));
        scores_->setChart(DesignCharts::scores(trial, analysis_->bestScore));
    }
}

void DifficultyPanel::showFirstMoves() {
    // With no queue a cell has a shot for each colour, and shows the worst of them.
    std::map<Cell, Safety> worst;
    if (analysis_ && watched_ && marksMoves_->isChecked() && !view_.board().isPreviewing()) {
        for (const auto& [move, safety] : analysis_->firstMoves) {
            worst[move.cell] = std::max(worst[move.cell], safety);
        }
    }
    Overlay overlay;
    for (const auto& [cell, safety] : worst) {
        overlay.marks.push_back(
            {cell, std::array{Mark::safe, Mark::suspect, Mark::fatal}[static_cast<int>(safety)]});
    }
    view_.setOverlay(Layer::openings, std::move(overlay));
}

void DifficultyPanel::showCurve() {
    std::vector<std::optional<int>> curve(document_.levelCount());
    for (int index = 0; index < document_.levelCount(); ++index) {
        curve[index] = difficulties_.value(document_.revision(index));
    }
    Chart chart = DesignCharts::curve(curve);
    chart.marker = {document_.currentIndex() + 1.0, {}};
    curve_->setChart(chart);
}

bool DifficultyPanel::gradePack() {
    Rows rows = levelsNamedBy({}, document_.levelCount());
    std::erase_if(rows,
                  [this](int row) { return difficulties_.contains(document_.revision(row)); });
    using Grades = std::map<std::size_t, std::optional<int>>;
    const std::optional<Grades> grades =
        waitFor(this, tr("Grading the levels"),
                [levels = document_.levelsAt(rows)](const SolveObserver& observer) {
                    Grades done;
                    std::mutex mutex;
                    inParallel(levels.size(), observer, [&](std::size_t place) {
                        const std::optional<int> difficulty = difficultyOf(levels[place], observer);
                        if (const std::scoped_lock lock(mutex); !observer.wantsToStop()) {
                            done[place] = difficulty;
                        }
                    });
                    return done;
                });
    for (const auto& [place, difficulty] : grades.value_or(Grades{})) {
        difficulties_[document_.revision(rows[place])] = difficulty;
    }
    showCurve();
    return grades && grades->size() == rows.size();
}

void DifficultyPanel::sortPack() {
    if (gradePack()) {
        Rows order = levelsNamedBy({}, document_.levelCount());
        // Levels with no difficulty go last.
        std::ranges::stable_sort(order, {}, [this](int row) {
            return difficulties_.value(document_.revision(row)).value_or(101);
        });
        document_.reorderLevels(tr("Sort by Difficulty"), std::move(order));
    }
}

} // namespace popsmith
