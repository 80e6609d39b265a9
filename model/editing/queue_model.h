#pragma once

#include "model/editing/document.h"

#include <QAbstractListModel>

namespace popsmith {

/// The current level's shots, one a row, and then an empty place for the next. A row's data is its
/// letter. Edits up to the next `submit` are one undo step.
class QueueModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit QueueModel(Document& document, QObject* parent = nullptr);

    int shotCount() const { return static_cast<int>(queue_.size()); }
    Colour shot(int row) const { return row < shotCount() ? queue_[row] : Colour::none; }

    /// Painting the empty place adds a shot, and painting `Colour::none` removes one.
    void paint(int row, Colour colour);
    void insert(int row, Colour colour);
    void move(int from, int to);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool submit() override;

private:
    void follow();
    void change(const std::function<void(std::vector<Colour>&)>& edit);

    Document& document_;
    std::vector<Colour> queue_;
};

} // namespace popsmith
