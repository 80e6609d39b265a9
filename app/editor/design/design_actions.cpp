#include "app/editor/design/design_actions.h"

#include "app/editor/design/wait_for.h"
#include "app/editor/pack/new_level_dialog.h"
#include "app/editor/shell/file_dialogs.h"
#include "app/jobs/level_list.h"
#include "app/jobs/report.h"
#include "app/jobs/wording.h"
#include "model/formats/files.h"
#include "solver/design/repair.h"

#include <QDir>
#include <QListWidget>
#include <QPushButton>
#include <QRandomGenerator>

namespace popsmith {

DesignActions::DesignActions(Canvas& canvas, BoardView& view)
    : canvas_(canvas), document_(canvas.document()), view_(view),
      actions_{command(this, "generate", tr("Ge&nerate Levels..."), Qt::CTRL | Qt::Key_G,
                       [this] { generateLevels(); }),
               command(this, "fill-in", tr("&Fill In the Rest..."),
                       Qt::CTRL | Qt::SHIFT | Qt::Key_G, [this] { fillIn(); }),
               command(this, "repair", tr("&Repair..."), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                       [this] { repair(); }),
               command(this, "report", tr("&Write a Report..."), {}, [this] { writeReport(); })} {}

std::vector<Level> DesignActions::askAndGenerate(FormDialog& dialog,
                                                 const std::function<GenerateOptions()>& settle) {
    const QSpinBox* colours = dialog.add(tr("&Colours:"), numberBox("colours", 1, maxColours, 4));
    QSpinBox* difficulty = dialog.add(tr("Bot &difficulty:"), numberBox("difficulty", -1, 100, -1));
    difficulty->setSpecialValueText(tr("any"));
    const QSpinBox* seed = dialog.add(
        tr("&Seed:"), numberBox("seed", 0, 999'999, QRandomGenerator::global()->bounded(1000)));
    const QCheckBox* symmetric = dialog.add({}, checkBox("symmetric", tr("Left and right ali&ke")));
    // A wish that cannot be met is answered with what can, and the form comes back.
    while (dialog.ask()) {
        GenerateOptions options = settle();
        options.colours = colours->value();
        options.difficulty =
            difficulty->value() < 0 ? std::nullopt : std::optional(difficulty->value());
        options.seed = seed->value();
        options.symmetric = symmetric->isChecked();
        if (auto levels = waitFor(&view_, tr("Generating"), std::bind_front(generate, options))) {
            return std::move(*levels);
        }
    }
    return {};
}

void DesignActions::generateLevels() {
    NewLevelDialog dialog(tr("Generate Levels"), document_.levelCount() + 1,
                          &document_.currentLevel(), &view_);
    const QSpinBox* count = dialog.add(
        tr("&How many:"), numberBox("count", 1, Pack::maxLevels - document_.levelCount(), 1));
    std::vector<Level> levels = askAndGenerate(
        dialog, [&] { return GenerateOptions{.base = dialog.level(), .count = count->value()}; });
    for (int number = 1; Level & level : levels) {
        level.about.name =
            dialog.level().about.name + (levels.size() > 1 ? '.' + std::to_string(number++) : "");
    }
    document_.insertLevels(tr("Generate Levels"), document_.currentIndex() + 1, std::move(levels));
}

void DesignActions::fillIn() {
    FormDialog dialog(tr("Fill In the Rest"), &view_);
    dialog.form().addRow(plainLabel(
        "", tr("Fills the empty cells, or those of the selection, so that the board can be "
               "cleared. That becomes the goal, with a new solution and queue.")));
    const std::vector<Level> made = askAndGenerate(
        dialog, [&] { return GenerateOptions{document_.currentLevel(), canvas_.selection()}; });
    if (!made.empty()) {
        document_.editOnce(tr("Fill In the Rest"), [&](Level& level) {
            std::tie(level.board, level.rules, level.solution) =
                std::tie(made[0].board, made[0].rules, made[0].solution);
        });
    }
}

void DesignActions::repair() {
    view_.dismiss();
    const Level broken = document_.currentLevel();
    const std::optional<std::vector<Level>> found =
        waitFor(&view_, tr("Looking for repairs"), [=](const SolveObserver& observer) {
            Level same = broken;
            same.solution = checkLevel(broken, {.seconds = 0.5}, observer).moves;
            return replay(same, *same.solution).value_or(Outcome{}).won
                       ? std::vector{same}
                       : findRepairs(broken, 4, observer);
        });
    if (!found) {
        return;
    }
    const std::vector<Level>& repairs = *found;
    FormDialog dialog(tr("Repair"), &view_);
    auto* list = new QListWidget;
    list->setWordWrap(true);
    dialog.form().addRow(list);
    dialog.form().addRow(plainLabel("", repairs.empty()
                                            ? tr("No repair was found in time.")
                                            : tr("Each of these makes the level winnable, and "
                                                 "stores the solution that shows it.")));
    dialog.okButton().setEnabled(!repairs.empty());
    for (const Level& repaired : repairs) {
        list->addItem(Wording::change(broken, repaired));
    }
    connect(list, &QListWidget::currentRowChanged, this, [&](int row) {
        const std::vector<Cell> cells =
            row < 0 ? std::vector<Cell>() : cellsChanged(broken.board, repairs[row].board);
        Overlay overlay = Overlay::of(cells, Mark::bursts);
        overlay.ghosts = row < 0 ? Patch{} : patchOf(repairs[row].board, cells);
        view_.setOverlay(Layer::warning, std::move(overlay));
    });
    list->setCurrentRow(0);
    const bool accepted = dialog.askBeside(view_);
    list->disconnect(this);
    view_.setOverlay(Layer::warning, {});
    if (accepted && list->currentRow() >= 0) {
        document_.editOnce(tr("Repair"),
                           [&](Level& level) { level = repairs[list->currentRow()]; });
    }
}

void DesignActions::writeReport() {
    const QFileInfo pack(document_.path().isEmpty() ? "levels" : document_.path());
    const QString path = chooseFileToWrite(&view_, tr("Write a Report"), tr("Web pages (*.html)"),
                                           pack.dir().filePath(pack.completeBaseName() + ".html"));
    if (path.isEmpty()) {
        return;
    }
    waitFor(&view_, tr("Writing the report"),
            [=, copy = document_.pack()](const SolveObserver& observer) {
                if (QFile::exists(path) && QFileInfo(path) == pack) {
                    throw InputError(Fault::wouldReplaceSource);
                }
                Report report(copy, levelsNamedBy({}, static_cast<int>(copy.levels.size())));
                report.complete(SolveOptions().seconds, observer);
                if (!observer.wantsToStop()) {
                    saveBytes(report.html(pack.completeBaseName()), path);
                }
                return true;
            });
}

} // namespace popsmith
