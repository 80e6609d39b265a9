#pragma once

#include "app/editor/pack/verdicts.h"
#include "model/editing/pack_model.h"

#include <QListView>
#include <QSortFilterProxyModel>

namespace popsmith {

/// A document's levels, with thumbnails and verdicts. Its current row is the current level.
class LevelListView : public QListView {
    Q_OBJECT

public:
    LevelListView(Document& document, Verdicts& verdicts);

    /// The selected levels; with none, the current one.
    Rows chosenRows() const;
    void setFilter(const QString& text);
    void rename();
    /// Takes in a name that is still being typed, so that a save includes it.
    void finishRenaming();

protected:
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void choose(const Rows& rows);

    Document& document_;
    PackModel model_;
    QSortFilterProxyModel filter_;
    /// The cursor is being moved for the designer, and not by them.
    bool following_ = false;
};

} // namespace popsmith
