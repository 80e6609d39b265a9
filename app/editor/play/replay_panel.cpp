#include "app/editor/play/replay_panel.h"

#include "app/editor/icons.h"
#include "app/editor/widgets.h"
#include "app/jobs/scenes.h"

namespace popsmith {

ReplayPanel::ReplayPanel(BoardView& view)
    : view_(view), run_(command(this, "replay", tr("Play or Pause the &Replay"), Qt::Key_F6,
                                [this] { setRunning(!clock_.isActive()); })) {
    QAction* previous = command(this, "previous", tr("Pre&vious Move"), Qt::Key_F7, [this] {
        setRunning(false);
        stepBy(-1);
    });
    QAction* next = command(this, "next", tr("&Next Move"), Qt::Key_F8, [this] {
        setRunning(false);
        stepBy(1);
    });
    addActions({run_, previous, next});
    list_.setObjectName("moves");
    list_.setAccessibleName(tr("Moves"));
    list_.setModel(&moves_);
    list_.setUniformItemSizes(true);
    list_.setAlternatingRowColors(true);
    list_.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_.setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    list_.setMinimumHeight(60);
    slider_.setObjectName("step");
    slider_.setAccessibleName(tr("Step"));
    clock_.setInterval(900);

    auto* controls = new QHBoxLayout;
    controls->addLayout(buttonRow({previous, run_, next}, Qt::ToolButtonIconOnly), 2);
    controls->addWidget(&slider_, 3);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(&list_, 1);
    column->addLayout(controls);

    connect(&clock_, &QTimer::timeout, this, [this] { stepBy(1); });
    connect(&slider_, &QSlider::valueChanged, this,
            [this](int step) { list_.setCurrentIndex(moves_.index(step)); });
    connect(list_.selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty()) {
                    showStep(selected.front().top());
                }
            });
    load(nullptr);
}

void ReplayPanel::load(std::shared_ptr<const Playback> playback, int step) {
    if (view_.isPresenting(*this)) {
        view_.dismiss();
    }
    moves_.setPlayback(nullptr);
    slider_.setRange(0, playback ? playback->length() : 0);
    slider_.setEnabled(playback != nullptr);
    for (QAction* action : actions()) {
        action->setEnabled(playback != nullptr);
    }
    moves_.setPlayback(std::move(playback));
    list_.setCurrentIndex(moves_.index(step));
}

void ReplayPanel::dismissed() {
    setRunning(false);
    list_.clearSelection();
}

void ReplayPanel::showStep(int step) {
    const Referee game = playback()->gameBefore(step);
    Overlay overlay;
    if (step < playback()->length()) {
        const Move& move = playback()->line()[step];
        overlay = overlayOfMove(game, move, false).value_or(Overlay{});
        view_.reveal(move.cell);
    } else {
        setRunning(false);
    }
    view_.present(*this, {game.board(), step}, std::move(overlay));
    slider_.setValue(step);
}

void ReplayPanel::stepBy(int steps) {
    const int from = list_.currentIndex().row();
    const bool isShown = view_.isPresenting(*this);
    const int to = isShown ? std::clamp(from + steps, 0, playback()->length()) : 0;
    list_.setCurrentIndex(moves_.index(to));
    if (isShown && to == from + 1) {
        view_.animate(motionOfMove(playback()->gameBefore(from), playback()->line()[from]));
    }
}

void ReplayPanel::setRunning(bool running) {
    if (running && (!view_.isPresenting(*this) || slider_.value() == slider_.maximum())) {
        list_.setCurrentIndex(moves_.index(0));
    }
    run_->setIcon(namedIcon(running ? "pause" : "replay"));
    if (running) {
        clock_.start();
    } else {
        clock_.stop();
    }
}

} // namespace popsmith
