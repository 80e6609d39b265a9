#pragma once

#include "model/editing/document.h"

#include <QAbstractTableModel>

namespace popsmith {

/// The current level's custom properties as names and values, and then a blank row to add one.
/// A value that reads as JSON is kept as that, and any other as text. Clearing a name removes it.
class PropertiesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit PropertiesModel(Document& document, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Property {
        std::string name;
        JsonText value;
    };

    void follow();

    Document& document_;
    JsonText shown_;
    std::vector<Property> properties_;
};

} // namespace popsmith
