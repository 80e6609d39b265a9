#pragma once

#include "model/editing/document.h"

#include <QAbstractTableModel>

#include <cstdint>
#include <optional>
#include <vector>

namespace popsmith {

/// Why a cell is pointed out.
enum class Mark : std::uint8_t { none, problem, bursts, drops, played };

/// A board that stands in for the level's own, such as one step of a solution.
struct Preview {
    Board board;
    /// By slot.
    std::vector<Mark> marks;
    /// The rows still in play.
    int depth;
};

/// The current level's board as a table, or a read-only preview in its place. A cell's data is
/// its letter. The last column of a short hex row is disabled.
class BoardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int markRole = Qt::UserRole;

    explicit BoardModel(Document& document, QObject* parent = nullptr);

    const Geometry& geometry() const { return geometry_; }
    const Board& board() const {
        return preview_ ? preview_->board : document_.currentLevel().board;
    }
    int depth() const { return preview_ ? preview_->depth : geometry_.height(); }

    bool isPreviewing() const { return preview_.has_value(); }
    /// It lasts until the level is edited or left.
    void setPreview(std::optional<Preview> preview);
    void markProblems(const std::vector<Cell>& cells);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Paints a cell. Cells painted up to the next `submit` are one undo step.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    bool submit() override;
    /// Paints many cells as one change.
    void paint(const std::vector<Cell>& cells, Colour colour);

private:
    void follow();
    void announceAll();
    bool holds(const QModelIndex& index) const;

    Document& document_;
    Geometry geometry_;
    std::optional<Preview> preview_;
    std::vector<Mark> problemMarks_;
};

} // namespace popsmith
