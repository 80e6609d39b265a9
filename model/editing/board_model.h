#pragma once

#include "model/editing/document.h"

#include <QAbstractTableModel>

#include <optional>

namespace popsmith {

/// A board that stands in for the level's own, such as one step of a solution.
struct Preview {
    Board board;
    int movesMade = 0;
};

/// The current level's board as a table, or a read-only preview in its place. A cell's data is
/// its letter. The last column of a short hex row is disabled.
class BoardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit BoardModel(Document& document, QObject* parent = nullptr);

    const Board& board() const { return shown_.board; }
    const Geometry& geometry() const { return board().geometry(); }
    const Rules& rules() const { return document_.currentLevel().rules; }
    int movesMade() const { return shown_.movesMade; }
    int depth() const { return rules().depthAfter(movesMade(), geometry().height()); }

    bool isPreviewing() const { return previewing_; }
    /// It lasts until the level is edited or left.
    void setPreview(std::optional<Preview> preview);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Paints a cell. Cells painted up to the next `submit` are one undo step.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    bool submit() override;

Q_SIGNALS:
    /// The board on show, or the rules, may be different.
    void shownChanged();

private:
    void announceDifferences(const Board& old);

    Document& document_;
    Preview shown_;
    bool previewing_ = false;
};

} // namespace popsmith
