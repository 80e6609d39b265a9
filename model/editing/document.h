#pragma once

#include "model/level/level.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace popsmith {

/// A pack that is being edited. Every change goes through its undo stack, and is announced.
/// It always has a level, and one of its levels is the current one.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Pack pack, QObject* parent = nullptr);

    const Pack& pack() const { return pack_; }
    int levelCount() const { return static_cast<int>(pack_.levels.size()); }
    int currentIndex() const { return current_; }
    const Level& currentLevel() const { return pack_.levels[current_]; }
    void setCurrentIndex(int index);

    QUndoStack& undoStack() { return undoStack_; }
    bool isModified() const { return !undoStack_.isClean(); }
    /// Empty for a pack that has no file yet.
    const QString& path() const { return path_; }

    /// Starts afresh, with no history.
    void reset(Pack pack, const QString& path);
    /// Throws `InputError`, and then nothing has changed.
    void saveAs(const QString& path);

    /// Changes a level, unless `change` leaves it as it is. Edits that follow each other with the
    /// same description are one undo step, until `endGesture`.
    void edit(int index, const QString& description, const std::function<void(Level&)>& change);
    void endGesture() { ++gesture_; }

    /// Adds a level after the current one.
    void addLevel(Level level);
    /// Does nothing to a pack's only level.
    void removeCurrentLevel();

Q_SIGNALS:
    void levelEdited(int index);
    /// Another level is the current one, or its board or rules have changed.
    void currentPuzzleChanged();
    void currentIndexChanged(int index);
    void pathChanged();

    // Each of these three is followed by its partner below.
    void aboutToInsertLevel(int index);
    void aboutToRemoveLevel(int index);
    void aboutToReset();
    void levelInserted();
    void levelRemoved();
    void wasReset();

private:
    friend class EditLevel;
    friend class AddOrRemoveLevel;

    void swapLevel(int index, Level& other);
    void insertLevel(int index, const Level& level);
    void eraseLevel(int index);
    void announceCurrent(int index);

    Pack pack_;
    QString path_;
    QUndoStack undoStack_;
    int current_ = 0;
    int gesture_ = 0;
    /// Views move their own cursors while levels come and go; that is not the designer's choice.
    bool restructuring_ = false;
};

} // namespace popsmith
