#pragma once

#include "model/level/level.h"

#include <QDateTime>
#include <QObject>
#include <QUndoStack>

#include <functional>

namespace popsmith {

/// Names one state of one level, apart from its name and notes. What is worked out for a revision
/// can never be stale, and comes back with an undo.
using Revision = int;

/// Indices of levels, in pack order.
using Rows = std::vector<int>;

/// A pack that is being edited. Every change goes through its undo stack, and is announced.
/// It always has a level, and one of its levels is the current one.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Pack pack, QObject* parent = nullptr);

    const Pack& pack() const { return pack_; }
    int levelCount() const { return static_cast<int>(pack_.levels.size()); }
    Revision revision(int index) const { return revisions_[index]; }
    int currentIndex() const { return current_; }
    const Level& currentLevel() const { return pack_.levels[current_]; }
    void setCurrentIndex(int index);
    std::vector<Level> levelsAt(const Rows& rows) const;

    QUndoStack& undoStack() { return undoStack_; }
    bool isModified() const { return !undoStack_.isClean(); }
    /// Empty for a pack that has no file yet.
    const QString& path() const { return path_; }
    /// Whether another program has written or removed the file since it was opened or saved.
    bool hasChangedOnDisk() const { return stampOf(path_) != stamp_; }

    /// Starts afresh, with no history.
    void reset(Pack pack, const QString& path);
    /// Throws `InputError`, and then nothing has changed.
    void saveAs(const QString& path);

    /// Changes a level, unless `change` leaves it as it is. Edits that follow each other with the
    /// same description are one undo step, until `endGesture`.
    void edit(int index, const QString& description, const std::function<void(Level&)>& change);
    void endGesture() { ++gesture_; }
    /// Changes the current level as an undo step of its own.
    void editOnce(const QString& description, const std::function<void(Level&)>& change);
    void setAbout(const QString& description, Annotations about);

    /// False, with nothing added, if the pack would be too large.
    bool insertLevels(const QString& description, int before, std::vector<Level> levels);
    /// The first stays if they are all that the pack has.
    void removeLevels(const Rows& rows);
    void moveLevels(const Rows& rows, int before);
    /// `order` names every level once.
    void reorderLevels(const QString& description, std::vector<int> order);

Q_SIGNALS:
    void levelEdited(int index);
    /// Another level is the current one, or its board or rules have changed.
    void currentPuzzleChanged();
    /// Another level is the current one, or anything in it has changed.
    void currentLevelChanged();
    void currentIndexChanged(int index);
    /// The file or the pack's name.
    void identityChanged();

    /// Levels are about to come, go or move.
    void aboutToRearrange();
    void rearranged();
    /// The levels that have just been added or moved.
    void levelsChosen(const popsmith::Rows& rows);

private:
    friend class EditLevel;
    friend class EditAbout;
    friend class Rearrange;

    using Stamp = std::pair<QDateTime, qint64>;
    static Stamp stampOf(const QString& path);

    void renewRevisions();
    void swapLevel(int index, Level& other, Revision& otherRevision);
    void beginRearranging();
    void endRearranging(const Rows& chosen);
    void announceCurrent();

    Pack pack_;
    std::vector<Revision> revisions_;
    Revision lastRevision_ = 0;
    QString path_;
    Stamp stamp_ = stampOf({});
    QUndoStack undoStack_;
    int current_ = 0;
    int gesture_ = 0;
    /// Views move their own cursors while levels come and go; that is not the designer's choice.
    bool rearranging_ = false;
};

} // namespace popsmith
