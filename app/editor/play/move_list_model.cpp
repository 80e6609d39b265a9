#include "app/editor/play/move_list_model.h"

#include "app/jobs/wording.h"

namespace popsmith {

void MoveListModel::setPlayback(std::shared_ptr<const Playback> playback) {
    beginResetModel();
    playback_ = std::move(playback);
    endResetModel();
}

int MoveListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !playback_ ? 0 : playback_->length() + 1;
}

QVariant MoveListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole) {
        return {};
    }
    const int row = index.row();
    if (row == playback_->length()) {
        return tr("End\n     the board after the last move");
    }
    return Wording::step(*playback_, row);
}

} // namespace popsmith
