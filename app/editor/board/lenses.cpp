#include "app/editor/board/lenses.h"

#include "app/editor/widgets.h"
#include "app/jobs/scenes.h"
#include "model/level/shapes.h"
#include "solver/graph/keystones.h"
#include "solver/graph/validity.h"

#include <QSettings>

namespace popsmith {
namespace {

/// A copy of all that the overlays are worked out from.
struct Inspection {
    Level level;
    int movesMade;
    bool floating;
    bool groups;
    bool reach;
    bool keystones;

    Overlay operator()(const SolveObserver& /*observer*/) const {
        const Board& board = level.board;
        Overlay overlay = groups ? overlayOfGroups(board) : Overlay{};
        for (const Problem& problem : floating ? findProblems(level) : std::vector<Problem>{}) {
            overlay.add(problem.cells, Mark::problem);
        }
        if (keystones && board.geometry().grid() == Grid::hex) {
            overlay.add(cellsAt(board.geometry(), keystonesOf(board)), Mark::keystone);
        }
        if (const Referee game(board, level.rules, movesMade);
            reach && level.rules.game == Game::shoot && !game.isLost() && game.depth() > 0) {
            for (const Move& landing : game.landings()) {
                overlay.marks.push_back({landing.cell, Mark::reachable});
            }
        }
        return overlay;
    }
};

} // namespace

Lenses::Lenses(Canvas& canvas, BoardView& view)
    : canvas_(canvas), view_(view),
      floating_(add("show-floating", tr("&Floating Pieces"), Qt::Key_1, true)),
      groups_(add("show-groups", tr("&Groups and Sizes"), Qt::Key_2, false)),
      clicks_(add("show-clicks", tr("What a &Click Does"), Qt::Key_3, false)),
      reach_(add("show-reach", tr("Where Shots &Reach"), Qt::Key_4, false)),
      keystones_(add("show-keystones", tr("&Keystones"), Qt::Key_5, false)) {
    pause_.setSingleShot(true);
    pause_.setInterval(120);
    connect(&pause_, &QTimer::timeout, this, &Lenses::refresh);
    connect(&view.board(), &BoardModel::shownChanged, this, &Lenses::refresh);
    connect(&view, &BoardView::pointedAt, this, &Lenses::probe);
    refresh();
}

QAction* Lenses::add(const char* name, const QString& text, Qt::Key key, bool isOn) {
    QAction* action = command(this, name, text, Qt::CTRL | key, [this] {
        refresh();
        view_.refreshPreview();
    });
    action->setCheckable(true);
    action->setChecked(QSettings().value(name, isOn).toBool());
    connect(action, &QAction::toggled,
            [name](bool checked) { QSettings().setValue(name, checked); });
    return action;
}

void Lenses::refresh() {
    const BoardModel& shown = view_.board();
    const auto inspection = [&] {
        return Inspection{
            {shown.board(), shown.rules()}, shown.movesMade(),   floating_->isChecked(),
            groups_->isChecked(),           reach_->isChecked(), keystones_->isChecked()};
    };
    const auto show = [this](Overlay overlay) {
        view_.setOverlay(Layer::lenses, std::move(overlay));
    };
    task_.abandon();
    // A large board waits for a pause in the stroke, and shows nothing meanwhile.
    constexpr int mostCellsAtOnce = 2500;
    if (shown.geometry().cellCount() <= mostCellsAtOnce) {
        show(inspection()({}));
    } else if (sender() == &pause_) {
        task_.start(inspection(), show);
    } else {
        show({});
        pause_.start();
    }
}

void Lenses::probe(std::optional<Cell> cell) {
    const BoardModel& shown = view_.board();
    Overlay overlay;
    if (cell && clicks_->isChecked() && !shown.isPreviewing()) {
        const Move move{*cell,
                        shown.rules().dealsColours() ? std::optional(canvas_.ink()) : std::nullopt};
        overlay =
            overlayOfMove(Referee(shown.board(), shown.rules()), move, true).value_or(Overlay{});
    }
    view_.setOverlay(Layer::probe, std::move(overlay));
}

} // namespace popsmith
