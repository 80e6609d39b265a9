#include "model/editing/recovery.h"

#include "model/formats/files.h"
#include "model/level/input_error.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>
#include <QtConcurrentRun>

namespace popsmith {
namespace {

QDir recoveryFolder() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                      "/recovery");
    folder.mkpath(".");
    return folder;
}

} // namespace

RecoveryFile::RecoveryFile()
    : RecoveryFile(
          recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".popsmith")) {}

RecoveryFile::RecoveryFile(QString path)
    : path_(std::move(path)), lock_(std::make_unique<QLockFile>(path_ + ".lock")) {
    lock_->setStaleLockTime(0); // Only the death of its holder frees a lock.
    lock_->tryLock();
}

std::vector<RecoveryFile> RecoveryFile::orphans() {
    std::vector<RecoveryFile> found;
    for (const QFileInfo& entry :
         recoveryFolder().entryInfoList({"*.popsmith"}, QDir::Files, QDir::Time)) {
        if (RecoveryFile file(entry.filePath()); file.lock_->isLocked()) {
            found.push_back(std::move(file));
        }
    }
    return found;
}

QString RecoveryFile::originalPath() const {
    QFile note(path_ + ".from");
    return note.open(QIODevice::ReadOnly) ? QString::fromUtf8(note.readAll()) : QString();
}

void RecoveryFile::write(const Pack& pack, const QString& originalPath) const {
    saveBytes(originalPath.toStdString(), path_ + ".from");
    savePack(pack, path_);
}

void RecoveryFile::remove() const {
    QFile::remove(path_);
    QFile::remove(path_ + ".from");
}

Autosave::Autosave(Document& document) : document_(document) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Autosave::write);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &Autosave::follow);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &Autosave::follow);
}

void Autosave::recover(RecoveryFile orphan) {
    const QFileInfo original(orphan.originalPath());
    // Saving must not replace a file that was written after this work was.
    const bool isNewer = original.lastModified() > QFileInfo(orphan.path()).lastModified();
    document_.reset(loadPack(orphan.path()), isNewer ? QString() : original.filePath());
    discard();
    file_ = std::move(orphan);
    document_.undoStack().resetClean();
}

void Autosave::follow() {
    if (!document_.isModified()) {
        discard();
    } else if (!delay_.isActive()) {
        // A second, and longer for a pack so large that copying it would be felt.
        delay_.start(1000 + document_.levelCount() / 4);
    }
}

void Autosave::write() {
    if (writing_.isRunning()) {
        delay_.start();
        return;
    }
    writing_ = QtConcurrent::run([this, pack = document_.pack(), from = document_.path()] {
        try {
            file_.write(pack, from);
        } catch (const InputError&) {
            Q_EMIT failed();
        }
    });
}

void Autosave::discard() {
    delay_.stop();
    writing_.waitForFinished();
    file_.remove();
}

} // namespace popsmith
