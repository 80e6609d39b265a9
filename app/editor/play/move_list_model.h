#pragma once

#include "app/jobs/playback.h"

#include <QAbstractListModel>

#include <memory>

namespace popsmith {

/// A line: a row for each move, and a last one for the end of the game.
class MoveListModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    const Playback* playback() const { return playback_.get(); }
    /// Null empties the list.
    void setPlayback(std::shared_ptr<const Playback> playback);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::shared_ptr<const Playback> playback_;
};

} // namespace popsmith
