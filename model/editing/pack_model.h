#pragma once

#include "model/editing/document.h"

#include <QAbstractListModel>

namespace popsmith {

/// A document's levels, one a row. Editing a row renames its level.
class PackModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit PackModel(Document& document, QObject* parent = nullptr);

    const Level& level(const QModelIndex& index) const {
        return document_.pack().levels[index.row()];
    }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    Document& document_;
};

} // namespace popsmith
