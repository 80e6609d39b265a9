#include "app/editor/move_list_model.h"

#include "app/jobs/wording.h"

namespace popsmith {

void MoveListModel::setPlayback(std::shared_ptr<const Playback> playback) {
    beginResetModel();
    playback_ = std::move(playback);
    endResetModel();
}

Preview MoveListModel::preview(int row) const {
    Board board = playback_->boardBefore(row);
    const Geometry geometry = board.geometry();
    std::vector<Mark> marks(geometry.slotCount());
    if (const std::optional<Cell> cell = cellPlayed(row)) {
        for (const Slot slot : playback_->effect(row).burst) {
            marks[slot] = Mark::bursts;
        }
        for (const Slot slot : playback_->effect(row).dropped) {
            marks[slot] = Mark::drops;
        }
        marks[geometry.slotOf(*cell)] = Mark::played;
        board[*cell] = playback_->line()[row].colour.value_or(board[*cell]);
    }
    return {std::move(board), std::move(marks),
            playback_->rules().depthAfter(row, geometry.height())};
}

std::optional<Cell> MoveListModel::cellPlayed(int row) const {
    return row + 1 < rowCount() ? std::optional(playback_->line()[row].cell) : std::nullopt;
}

int MoveListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !playback_ ? 0 : static_cast<int>(playback_->line().size()) + 1;
}

QVariant MoveListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole) {
        return {};
    }
    const int row = index.row();
    if (!cellPlayed(row)) {
        return tr("End\n     the board after the last move");
    }
    return tr("%1. %2\n     %3")
        .arg(QString::number(row + 1), Wording::of(playback_->line()[row]),
             Wording::of(playback_->effect(row), playback_->rules().game));
}

} // namespace popsmith
