#include "model/editing/board_model.h"

#include "model/level/row_reader.h"

namespace popsmith {

BoardModel::BoardModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(document),
      geometry_(document.currentLevel().board.geometry()), problemMarks_(geometry_.slotCount()) {
    connect(&document, &Document::currentPuzzleChanged, this, &BoardModel::follow);
}

void BoardModel::setPreview(std::optional<Preview> preview) {
    if (preview || preview_) {
        preview_ = std::move(preview);
        announceAll();
    }
}

void BoardModel::markProblems(const std::vector<Cell>& cells) {
    std::ranges::fill(problemMarks_, Mark::none);
    for (const Cell cell : cells) {
        problemMarks_[geometry_.slotOf(cell)] = Mark::problem;
    }
    announceAll();
}

int BoardModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : geometry_.height();
}

int BoardModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : geometry_.width();
}

QVariant BoardModel::data(const QModelIndex& index, int role) const {
    if (!holds(index)) {
        return {};
    }
    const Slot slot = geometry_.slotOf({index.row(), index.column()});
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return QChar(letterOf(board()[slot]));
    }
    if (role == markRole) {
        return static_cast<int>((preview_ ? preview_->marks : problemMarks_)[slot]);
    }
    return {};
}

Qt::ItemFlags BoardModel::flags(const QModelIndex& index) const {
    if (!holds(index)) {
        return Qt::NoItemFlags;
    }
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, !preview_);
}

bool BoardModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const QByteArray letter = value.toString().toUtf8();
    const Colour colour = letter.size() == 1 ? levelAlphabet.meaningOf(letter[0]) : Colour::wall;
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) ||
        colour == Colour::wall) {
        return false;
    }
    paint({{index.row(), index.column()}}, colour);
    return true;
}

bool BoardModel::submit() {
    document_.endGesture();
    return true;
}

void BoardModel::paint(const std::vector<Cell>& cells, Colour colour) {
    document_.edit(document_.currentIndex(), isFilled(colour) ? tr("Paint") : tr("Erase"),
                   [&](Level& level) {
                       for (const Cell cell : cells) {
                           level.board[cell] = colour;
                       }
                   });
}

void BoardModel::follow() {
    preview_.reset();
    if (board().geometry() == geometry_) {
        announceAll();
        return;
    }
    beginResetModel();
    geometry_ = board().geometry();
    problemMarks_.assign(geometry_.slotCount(), Mark::none);
    endResetModel();
}

void BoardModel::announceAll() {
    Q_EMIT dataChanged(index(0, 0), index(geometry_.height() - 1, geometry_.width() - 1));
}

bool BoardModel::holds(const QModelIndex& index) const {
    // The document may have moved on to another level that this model has yet to hear of.
    return geometry_.contains({index.row(), index.column()}) && board().geometry() == geometry_;
}

} // namespace popsmith
