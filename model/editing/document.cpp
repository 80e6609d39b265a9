#include "model/editing/document.h"

#include "model/editing/commands.h"
#include "model/formats/files.h"

namespace popsmith {

Document::Document(Pack pack, QObject* parent) : QObject(parent), pack_(std::move(pack)) {}

void Document::setCurrentIndex(int index) {
    if (!restructuring_ && index != current_ && index >= 0 && index < levelCount()) {
        announceCurrent(index);
    }
}

void Document::reset(Pack pack, const QString& path) {
    restructuring_ = true;
    Q_EMIT aboutToReset();
    pack_ = std::move(pack);
    path_ = path;
    current_ = 0;
    undoStack_.clear();
    Q_EMIT wasReset();
    Q_EMIT pathChanged();
    announceCurrent(0);
}

void Document::saveAs(const QString& path) {
    savePack(pack_, path);
    path_ = path;
    undoStack_.setClean();
    Q_EMIT pathChanged();
}

void Document::edit(int index, const QString& description,
                    const std::function<void(Level&)>& change) {
    Level edited = pack_.levels[index];
    change(edited);
    if (edited != pack_.levels[index]) {
        undoStack_.push(new EditLevel(*this, index, std::move(edited), description, gesture_));
    }
}

void Document::addLevel(Level level) {
    undoStack_.push(new AddOrRemoveLevel(*this, current_ + 1, std::move(level),
                                         AddOrRemoveLevel::Action::add, tr("Add Level")));
}

void Document::removeCurrentLevel() {
    if (levelCount() > 1) {
        undoStack_.push(new AddOrRemoveLevel(*this, current_, currentLevel(),
                                             AddOrRemoveLevel::Action::remove, tr("Delete Level")));
    }
}

void Document::swapLevel(int index, Level& other) {
    setCurrentIndex(index); // Undo shows what it changes.
    Level& level = pack_.levels[index];
    std::swap(level, other);
    Q_EMIT levelEdited(index);
    if (level.board != other.board || level.rules != other.rules) {
        Q_EMIT currentPuzzleChanged();
    }
}

void Document::insertLevel(int index, const Level& level) {
    restructuring_ = true;
    Q_EMIT aboutToInsertLevel(index);
    pack_.levels.insert(pack_.levels.begin() + index, level);
    Q_EMIT levelInserted();
    announceCurrent(index);
}

void Document::eraseLevel(int index) {
    restructuring_ = true;
    Q_EMIT aboutToRemoveLevel(index);
    pack_.levels.erase(pack_.levels.begin() + index);
    current_ = std::min(index, levelCount() - 1);
    Q_EMIT levelRemoved();
    announceCurrent(current_);
}

void Document::announceCurrent(int index) {
    restructuring_ = false;
    current_ = index;
    endGesture();
    Q_EMIT currentIndexChanged(index);
    Q_EMIT currentPuzzleChanged();
}

} // namespace popsmith
