#pragma once

#include "model/editing/document.h"

namespace popsmith {

// Each command holds whichever version the document does not, so undo and redo are one swap.

/// Any change within one level.
class EditLevel final : public QUndoCommand {
public:
    EditLevel(Document& document, int index, Level edited, Revision revision,
              const QString& description, int gesture);

    void redo() override { document_.swapLevel(index_, other_, otherRevision_); }
    void undo() override { redo(); }
    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand* next) override;

private:
    Document& document_;
    int index_;
    Level other_;
    Revision otherRevision_;
    int gesture_;
};

/// A change to the pack's own name, notes or keys.
class EditAbout final : public QUndoCommand {
public:
    EditAbout(Document& document, Annotations about, const QString& description)
        : QUndoCommand(description), document_(document), other_(std::move(about)) {}

    void redo() override;
    void undo() override { redo(); }

private:
    Document& document_;
    Annotations other_;
};

/// Any adding, removing and reordering of levels.
class Rearrange final : public QUndoCommand {
public:
    /// `order` picks the new pack from the old one's levels followed by `added`.
    Rearrange(Document& document, std::vector<int> order, std::vector<Level> added, Rows chosen,
              const QString& description);

    void redo() override;
    void undo() override { redo(); }

private:
    Document& document_;
    std::vector<int> order_;
    std::vector<Level> spare_;
    std::vector<Revision> spareRevisions_;
    Rows chosen_;
    Rows otherChosen_;
};

} // namespace popsmith
