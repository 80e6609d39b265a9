#include "app/editor/play/play_panel.h"

#include "app/editor/widgets.h"
#include "app/jobs/scenes.h"
#include "app/jobs/wording.h"
#include "app/render/pieces.h"
#include "solver/design/lint.h"
#include "solver/graph/validity.h"

#include <QRandomGenerator>

namespace popsmith {

PlayPanel::PlayPanel(Document& document, BoardView& view)
    : document_(document), view_(view),
      play_(command(this, "play", tr("&Play the Level"), Qt::Key_F4,
                    [this] { isPlaying() ? view_.dismiss() : start(); })),
      takeBack_(command(this, "take-back", tr("Take &Back"), {}, [this] { takeBack(); })),
      restart_(
          command(this, "restart", tr("Rest&art"), Qt::SHIFT | Qt::Key_F4, [this] { start(); })),
      hint_(command(this, "hint", tr("&Hint"), Qt::Key_H,
                    [this] { consult(SolveGoal::best, true); })),
      ask_(command(this, "can-win", tr("Can This Still Be &Won?"), Qt::SHIFT | Qt::Key_H,
                   [this] { consult(SolveGoal::win, false); })),
      solveOn_(command(this, "solve-on", tr("Solve from H&ere"), Qt::CTRL | Qt::Key_F5,
                       [this] {
                           if (session_) {
                               Q_EMIT solveRequested(*session_);
                           }
                       })),
      keep_(command(this, "keep-played", tr("Keep This &Game as Solution"), {},
                    [this] {
                        if (session_) {
                            Q_EMIT keepRequested(session_->line());
                            advice_->setText(tr("This game is now the level's solution."));
                        }
                    })),
      score_(plainLabel("score")), standing_(plainLabel("standing")),
      advice_(plainLabel("advice")) {
    addActions({play_, takeBack_, restart_, hint_, ask_, solveOn_, keep_});
    play_->setCheckable(true);
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.7);
    score_->setFont(large);
    auto* column = new QVBoxLayout(this);
    column->addLayout(buttonRow({play_}, Qt::ToolButtonTextBesideIcon));
    column->addWidget(score_);
    column->addWidget(standing_);
    column->addWidget(shots_);
    column->addLayout(buttonRow({takeBack_, restart_}));
    column->addLayout(buttonRow({hint_, solveOn_}));
    column->addLayout(buttonRow({ask_}));
    column->addWidget(advice_);
    column->addStretch();
    column->addLayout(buttonRow({keep_}));
    connect(&task_, &Task::failed, advice_, &QLabel::setText);
    showStanding();
}

void PlayPanel::takeBack() {
    if (session_) {
        session_->undo();
        showGame();
    }
}

Overlay PlayPanel::preview(const Pointer& pointer) {
    if (!session_ || session_->isOver()) {
        return {};
    }
    const Move move = session_->moveAt(pointer.cell, {pointer.place.x(), pointer.place.y()});
    return overlayOfMove(session_->game(), move, true).value_or(Overlay{});
}

void PlayPanel::release(const Pointer& pointer) {
    if (pointer.erases) {
        takeBack();
    } else if (session_ && !session_->isOver()) {
        const Move move = session_->moveAt(pointer.cell, {pointer.place.x(), pointer.place.y()});
        const Referee before = session_->game();
        if (session_->play(move)) {
            showGame();
            view_.animate(motionOfMove(before, move));
        }
    }
}

void PlayPanel::dismissed() {
    session_.reset();
    showStanding();
    Q_EMIT playingChanged(false);
}

void PlayPanel::start() {
    if (const std::vector<Problem> problems = findProblems(document_.currentLevel());
        !problems.empty()) {
        showStanding();
        showError(this, tr("Cannot Play"), Wording::of(problems.front()));
        return;
    }
    session_.emplace(document_.currentLevel(), QRandomGenerator::global()->generate64());
    showGame();
    view_.setFocus();
    Q_EMIT playingChanged(true);
}

void PlayPanel::showGame() {
    if (!session_) {
        return;
    }
    const Referee& game = session_->game();
    const FieldPoint muzzle = muzzleOf(game.board().geometry(), game.depth());
    Overlay launcher;
    if (session_->loaded()) {
        launcher = {.aim = {{muzzle.x, muzzle.y}}, .loaded = session_->loaded()};
    }
    view_.present(*this, {game.board(), game.movesMade()}, std::move(launcher));
    showStanding();
}

void PlayPanel::showStanding() {
    task_.abandon();
    advice_->clear();
    play_->setChecked(isPlaying());
    restart_->setEnabled(isPlaying());
    takeBack_->setEnabled(session_ && !session_->line().empty());
    for (QAction* action : {hint_, ask_, solveOn_}) {
        action->setEnabled(session_ && !session_->isOver());
    }
    keep_->setEnabled(false);
    shots_->hide();
    score_->setVisible(isPlaying());
    if (!session_) {
        standing_->setText(tr("Try the level on the board. Playing never changes it."));
        return;
    }
    const Referee& game = session_->game();
    const Rules& rules = game.rules();
    const Outcome outcome = game.outcome();
    score_->setText(tr("Score %1").arg(session_->isOver() ? outcome.score : game.points()));
    if (session_->isOver()) {
        standing_->setText(outcome.lost ? tr("Lost: the ceiling pushed a bubble out of the field.")
                                        : Wording::of(outcome, rules));
        keep_->setEnabled(standsAsSolution(outcome, rules));
        return;
    }
    QStringList lines{tr("Moves made: %1").arg(game.movesMade())};
    if (const std::optional<int> limit = rules.moveLimit()) {
        lines << tr("Moves left: %1").arg(*limit - game.movesMade());
    }
    if (rules.game == Game::shoot && rules.dropEvery) {
        lines << tr("Shots until the ceiling drops: %1")
                     .arg(*rules.dropEvery - game.movesMade() % *rules.dropEvery);
    }
    if (rules.goal && rules.goal->score) {
        lines << tr("Target: %1").arg(*rules.goal->score);
    }
    standing_->setText(lines.join('\n'));
    showShots(*session_);
}

void PlayPanel::showShots(const PlaySession& session) {
    const Rules& rules = session.level().rules;
    if (rules.game != Game::shoot || rules.queue.empty()) {
        return;
    }
    constexpr int size = 24;
    constexpr int mostShown = 10;
    QPixmap strip(QSize(size * mostShown, size) * devicePixelRatio());
    strip.setDevicePixelRatio(devicePixelRatio());
    strip.fill(Qt::transparent);
    QPainter painter(&strip);
    const int made = session.game().movesMade();
    for (int place = 0; place < std::min(mostShown, rules.moveLimit().value_or(0) - made);
         ++place) {
        paintPiece(painter, QRect(place * size, 0, size, size), Grid::hex,
                   rules.queue[made + place]);
    }
    painter.end();
    shots_->setPixmap(strip);
    shots_->show();
}

void PlayPanel::consult(SolveGoal goal, bool showsMove) {
    if (!session_) {
        return;
    }
    advice_->setText(tr("Thinking..."));
    task_.start(std::bind_front(&PlaySession::solveOn, *session_,
                                SolveOptions{.goal = goal, .seconds = showsMove ? 0.5 : 2}),
                [this, showsMove](const Solution& solution) {
                    advice_->setText(opinionOn(solution, showsMove));
                    if (session_ && showsMove && solution.outcome) {
                        const Move& move = solution.moves.at(session_->line().size());
                        view_.setOverlay(
                            Layer::step,
                            overlayOfMove(session_->game(), move, false).value_or(Overlay{}));
                        view_.reveal(move.cell);
                    }
                });
}

QString PlayPanel::opinionOn(const Solution& solution, bool showsMove) const {
    if (!session_ || !solution.outcome) {
        return solution.status == Status::impossible
                   ? tr("No. It is proved that no line wins from here.")
                   : tr("Not known: no win was found in time.");
    }
    const int made = session_->game().movesMade();
    const QString opinion =
        showsMove ? tr("Try %1.").arg(Wording::of(solution.moves.at(made)))
                  : tr("Yes, in %1.").arg(Wording::moves(solution.outcome->moves - made));
    return session_->level().rules.dealsColours() ? tr("%1 It needs the right deal.").arg(opinion)
                                                  : opinion;
}

} // namespace popsmith
