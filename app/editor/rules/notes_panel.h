#pragma once

#include "model/editing/properties_model.h"

#include <QPlainTextEdit>
#include <QTableView>

namespace popsmith {

/// Edits the current level's notes and custom properties.
class NotesPanel : public QWidget {
    Q_OBJECT

public:
    explicit NotesPanel(Document& document);

    /// Takes in a property that is still being typed, so that a save includes it.
    void finishTyping() { table_.setCurrentIndex({}); }

private:
    void refresh();

    Document& document_;
    bool syncing_ = false;
    PropertiesModel properties_;
    QPlainTextEdit notes_;
    QTableView table_;
};

} // namespace popsmith
