#include "model/editing/pack_model.h"

namespace popsmith {

PackModel::PackModel(Document& document, QObject* parent)
    : QAbstractListModel(parent), document_(document) {
    connect(&document, &Document::aboutToInsertLevel, this,
            [this](int row) { beginInsertRows({}, row, row); });
    connect(&document, &Document::levelInserted, this, &PackModel::endInsertRows);
    connect(&document, &Document::aboutToRemoveLevel, this,
            [this](int row) { beginRemoveRows({}, row, row); });
    connect(&document, &Document::levelRemoved, this, &PackModel::endRemoveRows);
    connect(&document, &Document::aboutToReset, this, &PackModel::beginResetModel);
    connect(&document, &Document::wasReset, this, &PackModel::endResetModel);
    connect(&document, &Document::levelEdited, this,
            [this](int row) { Q_EMIT dataChanged(index(row), index(row)); });
}

int PackModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : document_.levelCount();
}

QVariant PackModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole)) {
        return {};
    }
    const Level& shown = level(index);
    const QString name = QString::fromStdString(shown.about.name);
    if (role == Qt::EditRole) {
        return name;
    }
    const Geometry& geometry = shown.board.geometry();
    return tr("%1\n%2, %3 × %4")
        .arg(name.isEmpty() ? tr("Untitled") : name.simplified(),
             QString::fromUtf8(nameOf(gameNames, shown.rules.game)),
             QString::number(geometry.width()), QString::number(geometry.height()));
}

Qt::ItemFlags PackModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
}

bool PackModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::EditRole) {
        return false;
    }
    document_.edit(index.row(), tr("Rename Level"),
                   [&](Level& renamed) { renamed.about.name = value.toString().toStdString(); });
    document_.endGesture();
    return true;
}

} // namespace popsmith
