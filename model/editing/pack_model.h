#pragma once

#include "model/editing/document.h"

#include <QAbstractListModel>

namespace popsmith {

/// A document's levels, one a row. Editing a row renames its level. Rows that are dragged move
/// within a pack, and are copied to another.
class PackModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// The text that a filter looks through.
    static constexpr int searchRole = Qt::UserRole;

    explicit PackModel(Document& document, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    Qt::DropActions supportedDropActions() const override;
    QStringList mimeTypes() const override;
    /// Its plain text is a level file.
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    Document& document_;
};

} // namespace popsmith
