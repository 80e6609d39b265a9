#include "app/editor/exchange/judge_panel.h"

#include "app/editor/widgets.h"
#include "app/jobs/wording.h"
#include "solver/judge/judge_game.h"

#include <sstream>

namespace popsmith {

JudgePanel::JudgePanel(Canvas& canvas, BoardView& view)
    : canvas_(canvas), view_(view),
      record_(command(this, "record", tr("Record Moves for a &Judge"), {},
                      [this] { record_->isChecked() ? refresh() : view_.dismiss(); })),
      removeLast_(command(this, "remove-last", tr("Remove Last"), {},
                          [this] {
                              change(tr("Remove Recorded Move"), [](Line& line) {
                                  line.resize(std::max<std::size_t>(line.size(), 1) - 1);
                              });
                          })),
      clear_(command(this, "clear-recorded", tr("Remove All"), {},
                     [this] { change(tr("Remove Recorded Moves"), &Line::clear); })) {
    record_->setCheckable(true);
    list_.setObjectName("recorded");
    list_.setAccessibleName(tr("Recorded moves"));
    list_.setModel(&moves_);
    list_.setUniformItemSizes(true);
    list_.setEditTriggers(QListView::NoEditTriggers);
    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel(
        "", tr("An export to a judge uses these moves in place of the solution. Clicks that do "
               "nothing count too. On hex, an empty cell takes a shot of the palette's colour.")));
    column->addLayout(buttonRow({record_}));
    column->addWidget(&list_, 1);
    column->addLayout(buttonRow({removeLast_, clear_}));
    connect(&canvas.document(), &Document::currentLevelChanged, this, &JudgePanel::refresh);
}

std::optional<Move> JudgePanel::moveAt(Cell cell) const {
    const Board& board = view_.board().board();
    if (!board.geometry().contains(cell)) {
        return std::nullopt;
    }
    if (board.geometry().grid() == Grid::square || isFilled(board[cell])) {
        return Move{cell};
    }
    const Rules anyShot{.game = Game::shoot};
    return Referee(board, anyShot).canHold(cell) ? std::optional(Move{cell, canvas_.ink()})
                                                 : std::nullopt;
}

Overlay JudgePanel::preview(const Pointer& pointer) {
    const std::optional<Move> move = moveAt(pointer.cell);
    if (!move) {
        return {};
    }
    return {move->colour ? Patch{{move->cell, *move->colour}} : Patch{},
            {{move->cell, Mark::played}}};
}

void JudgePanel::release(const Pointer& pointer) {
    if (pointer.erases) {
        removeLast_->trigger();
    } else if (const std::optional<Move> move = moveAt(pointer.cell)) {
        change(tr("Record Move"), [added = *move](Line& line) { line.push_back(added); });
    }
}

void JudgePanel::change(const QString& description, const std::function<void(Line&)>& edit) {
    canvas_.document().editOnce(description, [&](Level& level) {
        Line line = level.judgeMoves.value_or(Line{});
        edit(line);
        level.judgeMoves = line.empty() ? std::nullopt : std::optional(line);
    });
}

void JudgePanel::refresh() {
    if (!isVisible() && !record_->isChecked()) {
        return;
    }
    const Level& level = canvas_.document().currentLevel();
    JudgeGame game(level);
    QStringList rows;
    for (const Move& move : level.judgeMoves.value_or(Line{})) {
        std::ostringstream answer;
        if (!level.board.geometry().contains(move.cell)) {
            answer << tr("off the board").toStdString();
        } else if (const Colour clicked = game.board()[move.cell];
                   level.rules.game == Game::collapse) {
            popstar::writeAnswer(answer, clicked, game.play(move));
        } else {
            answer << game.play(move);
        }
        rows << Wording::of(move) + " → " + QString::fromStdString(answer.str()).trimmed();
    }
    moves_.setStringList(rows);
    list_.scrollToBottom();
    removeLast_->setEnabled(!rows.isEmpty());
    clear_->setEnabled(!rows.isEmpty());
    if (record_->isChecked()) {
        view_.present(*this, {game.board()}, {});
    }
}

} // namespace popsmith
