#include "model/editing/commands.h"

#include "model/editing/document.h"

namespace popsmith {

EditLevel::EditLevel(Document& document, int index, Level edited, const QString& description,
                     int gesture)
    : QUndoCommand(description), document_(document), index_(index), other_(std::move(edited)),
      gesture_(gesture) {}

void EditLevel::redo() {
    document_.swapLevel(index_, other_);
}

bool EditLevel::mergeWith(const QUndoCommand* next) {
    const auto& edit = dynamic_cast<const EditLevel&>(*next);
    if (edit.gesture_ != gesture_ || edit.index_ != index_ || edit.text() != text()) {
        return false;
    }
    setObsolete(other_ == document_.pack().levels[index_]);
    return true;
}

AddOrRemoveLevel::AddOrRemoveLevel(Document& document, int index, Level level, Action action,
                                   const QString& description)
    : QUndoCommand(description), document_(document), index_(index), level_(std::move(level)),
      action_(action) {}

void AddOrRemoveLevel::setPresent(bool present) {
    if (present) {
        document_.insertLevel(index_, level_);
    } else {
        document_.eraseLevel(index_);
    }
}

} // namespace popsmith
