#include "model/editing/pack_model.h"

#include "model/formats/popsmith_format.h"
#include "model/level/input_error.h"

#include <QMimeData>

namespace popsmith {
namespace {

constexpr const char* packMimeType = "application/x-popsmith";

struct DraggedLevels final : QMimeData {
    const Document* source = nullptr;
    Rows rows;
};

} // namespace

PackModel::PackModel(Document& document, QObject* parent)
    : QAbstractListModel(parent), document_(document) {
    connect(&document, &Document::aboutToRearrange, this, &PackModel::beginResetModel);
    connect(&document, &Document::rearranged, this, &PackModel::endResetModel);
    connect(&document, &Document::levelEdited, this,
            [this](int row) { Q_EMIT dataChanged(index(row), index(row)); });
}

int PackModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : document_.levelCount();
}

QVariant PackModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Level& level = document_.pack().levels[index.row()];
    const QString name = QString::fromStdString(level.about.name);
    switch (role) {
    case Qt::EditRole: return name;
    case Qt::DisplayRole:
        return QString("%1. %2").arg(QString::number(index.row() + 1),
                                     name.isEmpty() ? tr("Untitled") : name.simplified());
    case searchRole:
        return QStringList{index.data().toString(),
                           QString::fromUtf8(nameOf(gameNames, level.rules.game)),
                           QString::fromStdString(level.about.notes)}
            .join('\n');
    default: return {};
    }
}

Qt::ItemFlags PackModel::flags(const QModelIndex& index) const {
    return index.isValid()
               ? QAbstractListModel::flags(index) | Qt::ItemIsEditable | Qt::ItemIsDragEnabled
               : Qt::ItemIsDropEnabled;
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

Qt::DropActions PackModel::supportedDropActions() const {
    return Qt::MoveAction | Qt::CopyAction;
}

QStringList PackModel::mimeTypes() const {
    return {packMimeType};
}

QMimeData* PackModel::mimeData(const QModelIndexList& indexes) const {
    auto* dragged = new DraggedLevels;
    dragged->source = &document_;
    for (const QModelIndex& index : indexes) {
        dragged->rows.push_back(index.row());
    }
    std::ranges::sort(dragged->rows);
    const auto text =
        QByteArray::fromStdString(writePopsmith({.levels = document_.levelsAt(dragged->rows)}));
    dragged->setData(packMimeType, text);
    dragged->setText(text);
    return dragged;
}

bool PackModel::dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int /*column*/,
                             const QModelIndex& /*parent*/) {
    const int before = row < 0 ? rowCount() : row;
    const auto* dragged = dynamic_cast<const DraggedLevels*>(data);
    if (dragged != nullptr && dragged->source == &document_ && action == Qt::MoveAction) {
        document_.moveLevels(dragged->rows, before);
        return true;
    }
    try {
        return document_.insertLevels(tr("Copy Levels"), before,
                                      readPopsmith(data->data(packMimeType).toStdString()).levels);
    } catch (const InputError&) {
        return false;
    }
}

} // namespace popsmith
