#pragma once

#include "model/editing/pack_model.h"

#include <QListView>

namespace popsmith {

/// A document's levels, with thumbnails. Its current row is the document's current level.
class LevelListView : public QListView {
    Q_OBJECT

public:
    explicit LevelListView(Document& document, QWidget* parent = nullptr);

    /// Takes in a name that is still being typed, so that a save includes it.
    void finishRenaming();

private:
    PackModel model_;
};

} // namespace popsmith
