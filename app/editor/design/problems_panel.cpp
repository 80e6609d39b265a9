#include "app/editor/design/problems_panel.h"

#include "app/editor/design/wait_for.h"
#include "app/editor/icons.h"
#include "app/jobs/design_jobs.h"
#include "app/jobs/level_list.h"
#include "app/jobs/wording.h"
#include "solver/design/duplicates.h"
#include "solver/design/lint.h"
#include "solver/graph/gravity.h"

namespace popsmith {

ProblemsPanel::ProblemsPanel(Canvas& canvas, BoardView& view, Verdicts& verdicts,
                             DesignActions& design)
    : canvas_(canvas), document_(canvas.document()), view_(view), verdicts_(verdicts),
      design_(design), summary_(plainLabel("problem-count")),
      fix_(command(this, "fix", tr("Fix"), {}, [this] {
          const Entry entry = entries_.at(list_.currentRow());
          document_.setCurrentIndex(entry.index);
          canvas_.select({});
          fixFor(entry).apply();
      })) {
    QAction* check =
        command(this, "check-all", tr("&Check All Levels"), Qt::Key_F9, [this] { checkAll(); });
    addAction(check);
    list_.setObjectName("problems");
    list_.setAccessibleName(tr("Problems"));
    list_.setWordWrap(true);
    list_.setSpacing(2);
    list_.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fix_->setEnabled(false);
    auto* column = new QVBoxLayout(this);
    column->addLayout(buttonRow({check}));
    column->addWidget(summary_);
    column->addWidget(&list_, 1);
    column->addLayout(buttonRow({fix_}));

    // A stroke changes the level many times a second, and finding twins takes the whole pack.
    pause_.setSingleShot(true);
    pause_.setInterval(150);
    const auto expire = [this] {
        fix_->setEnabled(false);
        pause_.start();
    };
    connect(&pause_, &QTimer::timeout, this, &ProblemsPanel::refresh);
    connect(&verdicts, &Verdicts::changed, &pause_, qOverload<>(&QTimer::start));
    connect(&document_, &Document::levelEdited, this, expire);
    connect(&document_, &Document::rearranged, this, [this] {
        list_.clear();
        entries_.clear();
        pause_.start();
    });
    connect(&list_, &QListWidget::currentRowChanged, this, &ProblemsPanel::goTo);
    connect(&list_, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { goTo(index.row()); });
}

void ProblemsPanel::setWatched(bool watched) {
    watched_ = watched;
    refresh();
}

void ProblemsPanel::checkAll() {
    const Rows rows = levelsNamedBy({}, document_.levelCount());
    const auto checks =
        waitFor(this, tr("Checking the levels"),
                std::bind_front(checkPack, document_.pack(), rows, SolveOptions().seconds));
    checked_.clear();
    for (int index = 0;
         const std::optional<Check>& check : checks.value_or(std::vector<std::optional<Check>>())) {
        if (const Revision revision = document_.revision(index++); check) {
            checked_[revision] = *check;
        }
    }
    Q_EMIT wantsShowing();
    refresh();
}

const Check* ProblemsPanel::checkOf(int index) const {
    const Standing* live = verdicts_.known(index);
    const auto checked = checked_.constFind(document_.revision(index));
    if (live != nullptr &&
        (live->check.verdict != Verdict::unknown || checked == checked_.cend())) {
        return &live->check;
    }
    return checked != checked_.cend() ? &*checked : nullptr;
}

std::vector<ProblemsPanel::Entry> ProblemsPanel::currentEntries() const {
    std::vector<Entry> entries;
    const std::vector<int> twins = firstTwins(document_.pack().levels);
    for (int index = 0; index < document_.levelCount(); ++index) {
        const Check* check = checkOf(index);
        if (check == nullptr) {
            continue;
        }
        for (const Problem& problem : check->problems) {
            // Twins depend on the other levels, so a level's own check cannot keep them current.
            if (problem.code != ProblemCode::duplicate) {
                entries.push_back({index, problem});
            }
        }
        if (twins[index] != index && check->verdict != Verdict::invalid) {
            entries.push_back({index, duplicateOf(twins[index])});
        }
        if (check->verdict == Verdict::unknown && checked_.contains(document_.revision(index))) {
            entries.push_back({index});
        }
    }
    return entries;
}

void ProblemsPanel::refresh() {
    if (!watched_) {
        return;
    }
    int judged = 0;
    for (int index = 0; index < document_.levelCount(); ++index) {
        judged += checkOf(index) != nullptr ? 1 : 0;
    }
    if (std::vector<Entry> entries = currentEntries(); entries != entries_) {
        list_.clear();
        entries_ = std::move(entries);
        for (const auto& [index, problem] : entries_) {
            const Verdict look =
                problem && problem->isError() ? Verdict::impossible : Verdict::invalid;
            const QString text = problem ? Wording::of(*problem) : tr("No win was found in time.");
            list_.addItem(new QListWidgetItem(
                verdictIcon(look), tr("Level %1: %2").arg(QString::number(index + 1), text)));
        }
    }
    fix_->setEnabled(list_.currentRow() >= 0);
    summary_->setText(tr("Problems: %1. Levels checked: %2 of %3.")
                          .arg(entries_.size())
                          .arg(judged)
                          .arg(document_.levelCount()));
}

void ProblemsPanel::goTo(int row) {
    fix_->setEnabled(row >= 0);
    if (row < 0) {
        fix_->setIconText(tr("Fix"));
        return;
    }
    const Entry entry = entries_[row];
    fix_->setIconText(fixFor(entry).label);
    document_.setCurrentIndex(entry.index);
    view_.dismiss();
    canvas_.select(entry.problem ? entry.problem->cells : std::vector<Cell>());
    if (!canvas_.selection().empty()) {
        view_.reveal(canvas_.selection().front());
    }
}

ProblemsPanel::Fix ProblemsPanel::fixFor(const Entry& entry) {
    const auto edit = [this](const QString& label, const std::function<void(Level&)>& change) {
        return Fix{label, [=, this] { document_.editOnce(label, change); }};
    };
    const auto toRest = [](Level& level) { level.board = atRest(level.board); };
    const Check* check = checkOf(entry.index);
    const Line win = check != nullptr ? check->moves : Line{};
    switch (entry.problem ? entry.problem->code : ProblemCode::unwinnable) {
    case ProblemCode::floating: return edit(tr("Drop Floating"), toRest);
    case ProblemCode::unsettled: return edit(tr("Settle"), toRest);
    case ProblemCode::empty: return {tr("Fill In the Rest..."), [this] { design_.fillIn(); }};
    case ProblemCode::noRoom:
        return edit(tr("Add Empty Rows"), [](Level& level) { level = withRoomToShoot(level); });
    case ProblemCode::unknownKey:
        if (Annotations about = document_.pack().about; !about.unknownKeys.empty()) {
            about.unknownKeys.clear();
            return {tr("Remove Unknown Keys"),
                    [=, this] { document_.setAbout(tr("Remove Unknown Keys"), about); }};
        }
        return edit(tr("Remove Unknown Keys"),
                    [](Level& level) { level.about.unknownKeys.clear(); });
    case ProblemCode::staleSolution:
        return edit(win.empty() ? tr("Forget Solution") : tr("Store a Line That Wins"),
                    [=](Level& level) {
                        level.solution = win.empty() ? std::nullopt : std::optional(win);
                    });
    case ProblemCode::needsDeal:
        return edit(tr("Set a Queue That Wins"),
                    [=](Level& level) { level.rules.queue = coloursShotIn(win); });
    case ProblemCode::duplicate:
        return {tr("Delete This Level"),
                [this, row = entry.index] { document_.removeLevels({row}); }};
    default: return {tr("Repair..."), [this] { design_.repair(); }};
    }
}

} // namespace popsmith
