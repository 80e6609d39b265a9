#pragma once

#include "app/jobs/playback.h"
#include "model/editing/board_model.h"

#include <QAbstractListModel>

#include <memory>

namespace popsmith {

/// A solution: a row for each move, and a last one for the end of the game.
class MoveListModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Null empties the list.
    void setPlayback(std::shared_ptr<const Playback> playback);
    /// The board as that row's move is about to be made, with what the move will do marked.
    Preview preview(int row) const;
    /// The cell that the row's move names; nothing for the last row.
    std::optional<Cell> cellPlayed(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::shared_ptr<const Playback> playback_;
};

} // namespace popsmith
