#pragma once

#include "model/level/level.h"

#include <QUndoCommand>

#include <cstdint>

namespace popsmith {

class Document;

/// Any change within one level. It holds whichever version the document does not.
class EditLevel final : public QUndoCommand {
public:
    EditLevel(Document& document, int index, Level edited, const QString& description, int gesture);

    void redo() override;
    void undo() override { redo(); }
    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand* next) override;

private:
    Document& document_;
    int index_;
    Level other_;
    int gesture_;
};

class AddOrRemoveLevel final : public QUndoCommand {
public:
    enum class Action : std::uint8_t { add, remove };

    AddOrRemoveLevel(Document& document, int index, Level level, Action action,
                     const QString& description);

    void redo() override { setPresent(action_ == Action::add); }
    void undo() override { setPresent(action_ != Action::add); }

private:
    void setPresent(bool present);

    Document& document_;
    int index_;
    Level level_;
    Action action_;
};

} // namespace popsmith
