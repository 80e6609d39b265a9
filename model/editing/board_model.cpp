#include "model/editing/board_model.h"

#include "model/level/row_reader.h"

#include <QRect>

namespace popsmith {

BoardModel::BoardModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(document), shown_{document.currentLevel().board} {
    connect(&document, &Document::currentPuzzleChanged, this, [this] { setPreview({}); });
}

void BoardModel::setPreview(std::optional<Preview> preview) {
    previewing_ = preview.has_value();
    Preview next = preview ? std::move(*preview) : Preview{document_.currentLevel().board};
    if (next.board.geometry() == geometry()) {
        std::swap(shown_, next);
        announceDifferences(next.board);
    } else {
        beginResetModel();
        shown_ = std::move(next);
        endResetModel();
    }
    Q_EMIT shownChanged();
}

int BoardModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : geometry().height();
}

int BoardModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : geometry().width();
}

QVariant BoardModel::data(const QModelIndex& index, int role) const {
    const Cell cell{index.row(), index.column()};
    if (!geometry().contains(cell) || (role != Qt::DisplayRole && role != Qt::EditRole)) {
        return {};
    }
    return QChar(letterOf(board()[cell]));
}

Qt::ItemFlags BoardModel::flags(const QModelIndex& index) const {
    if (!geometry().contains({index.row(), index.column()})) {
        return Qt::NoItemFlags;
    }
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, !previewing_);
}

bool BoardModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const QByteArray letter = value.toString().toUtf8();
    const Colour colour = letter.size() == 1 ? levelAlphabet.meaningOf(letter[0]) : Colour::wall;
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) ||
        colour == Colour::wall) {
        return false;
    }
    document_.edit(document_.currentIndex(), isFilled(colour) ? tr("Paint") : tr("Erase"),
                   [&](Level& level) { level.board[Cell{index.row(), index.column()}] = colour; });
    return true;
}

bool BoardModel::submit() {
    document_.endGesture();
    return true;
}

void BoardModel::announceDifferences(const Board& old) {
    QRect changed;
    geometry().forEachCell([&](Cell cell) {
        if (board()[cell] != old[cell]) {
            changed |= QRect(cell.col, cell.row, 1, 1);
        }
    });
    if (changed.isValid()) {
        Q_EMIT dataChanged(index(changed.top(), changed.left()),
                           index(changed.bottom(), changed.right()));
    }
}

} // namespace popsmith
