#include "model/editing/document.h"

#include "model/editing/commands.h"
#include "model/formats/files.h"

#include <QFileInfo>

#include <numeric>

namespace popsmith {
namespace {

Rows rowsFrom(int first, std::size_t count) {
    Rows rows(count);
    std::iota(rows.begin(), rows.end(), first);
    return rows;
}

Rows allBut(const Rows& rows, int count) {
    Rows others;
    std::ranges::set_difference(rowsFrom(0, count), rows, std::back_inserter(others));
    return others;
}

} // namespace

Document::Document(Pack pack, QObject* parent) : QObject(parent), pack_(std::move(pack)) {
    renewRevisions();
}

void Document::setCurrentIndex(int index) {
    if (!rearranging_ && index != current_ && index >= 0 && index < levelCount()) {
        current_ = index;
        announceCurrent();
    }
}

std::vector<Level> Document::levelsAt(const Rows& rows) const {
    std::vector<Level> levels;
    levels.reserve(rows.size());
    for (const int row : rows) {
        levels.push_back(pack_.levels[row]);
    }
    return levels;
}

void Document::reset(Pack pack, const QString& path) {
    beginRearranging();
    pack_ = std::move(pack);
    renewRevisions();
    path_ = path;
    stamp_ = stampOf(path);
    endRearranging({0});
    undoStack_.clear();
    Q_EMIT identityChanged();
}

void Document::saveAs(const QString& path) {
    savePack(pack_, path);
    path_ = path;
    stamp_ = stampOf(path);
    undoStack_.setClean();
    Q_EMIT identityChanged();
}

void Document::edit(int index, const QString& description,
                    const std::function<void(Level&)>& change) {
    const Level& level = pack_.levels[index];
    Level edited = level;
    change(edited);
    if (edited != level) {
        const bool playsAlike = edited.board == level.board && edited.rules == level.rules &&
                                edited.solution == level.solution &&
                                edited.about.unknownKeys == level.about.unknownKeys;
        undoStack_.push(new EditLevel(*this, index, std::move(edited),
                                      playsAlike ? revisions_[index] : ++lastRevision_, description,
                                      gesture_));
    }
}

void Document::editOnce(const QString& description, const std::function<void(Level&)>& change) {
    endGesture();
    edit(current_, description, change);
    endGesture();
}

void Document::setAbout(const QString& description, Annotations about) {
    if (about != pack_.about) {
        undoStack_.push(new EditAbout(*this, std::move(about), description));
    }
}

bool Document::insertLevels(const QString& description, int before, std::vector<Level> levels) {
    if (levels.empty() || levelCount() + levels.size() > Pack::maxLevels) {
        return false;
    }
    std::vector<int> order = rowsFrom(0, levelCount() + levels.size());
    std::rotate(order.begin() + before, order.begin() + levelCount(), order.end());
    Rows added = rowsFrom(before, levels.size());
    undoStack_.push(
        new Rearrange(*this, std::move(order), std::move(levels), std::move(added), description));
    return true;
}

void Document::removeLevels(const Rows& rows) {
    Rows kept = allBut(rows, levelCount());
    kept.resize(std::max<std::size_t>(kept.size(), 1));
    if (std::ssize(kept) < levelCount()) {
        const int next = std::min(rows.front(), static_cast<int>(kept.size()) - 1);
        undoStack_.push(new Rearrange(*this, std::move(kept), {}, {next}, tr("Delete Levels")));
    }
}

void Document::moveLevels(const Rows& rows, int before) {
    std::vector<int> order = allBut(rows, levelCount());
    const auto place = std::ranges::lower_bound(order, before);
    Rows moved = rowsFrom(static_cast<int>(place - order.begin()), rows.size());
    order.insert(place, rows.begin(), rows.end());
    if (!std::ranges::is_sorted(order)) {
        undoStack_.push(
            new Rearrange(*this, std::move(order), {}, std::move(moved), tr("Move Levels")));
    }
}

void Document::reorderLevels(const QString& description, std::vector<int> order) {
    if (!std::ranges::is_sorted(order)) {
        const auto current = static_cast<int>(std::ranges::find(order, current_) - order.begin());
        undoStack_.push(new Rearrange(*this, std::move(order), {}, {current}, description));
    }
}

Document::Stamp Document::stampOf(const QString& path) {
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

void Document::renewRevisions() {
    revisions_ = rowsFrom(lastRevision_ + 1, pack_.levels.size());
    lastRevision_ += levelCount();
}

void Document::swapLevel(int index, Level& other, Revision& otherRevision) {
    setCurrentIndex(index); // Undo shows what it changes.
    Level& level = pack_.levels[index];
    std::swap(level, other);
    std::swap(revisions_[index], otherRevision);
    Q_EMIT levelEdited(index);
    if (level.board != other.board || level.rules != other.rules) {
        Q_EMIT currentPuzzleChanged();
    }
    Q_EMIT currentLevelChanged();
}

void Document::beginRearranging() {
    rearranging_ = true;
    Q_EMIT aboutToRearrange();
}

void Document::endRearranging(const Rows& chosen) {
    current_ = chosen.front();
    Q_EMIT rearranged();
    rearranging_ = false;
    announceCurrent();
    Q_EMIT levelsChosen(chosen);
}

void Document::announceCurrent() {
    endGesture();
    Q_EMIT currentPuzzleChanged();
    Q_EMIT currentLevelChanged();
    Q_EMIT currentIndexChanged(current_);
}

} // namespace popsmith
