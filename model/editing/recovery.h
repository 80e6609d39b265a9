#pragma once

#include "model/editing/document.h"

#include <QFuture>
#include <QLockFile>
#include <QTimer>

#include <memory>

namespace popsmith {

/// A file of unsaved work, apart from the designer's own, and the lock that says it is in use.
class RecoveryFile {
public:
    /// A name of its own, with no file yet.
    RecoveryFile();

    /// Those left by editors that no longer run, now locked by this one.
    static std::vector<RecoveryFile> orphans();

    const QString& path() const { return path_; }
    /// The file that the work was opened from; empty if it had none.
    QString originalPath() const;
    /// Safe on any thread. Throws `InputError`.
    void write(const Pack& pack, const QString& originalPath) const;
    void remove() const;

private:
    explicit RecoveryFile(QString path);

    QString path_;
    std::unique_ptr<QLockFile> lock_;
};

/// Keeps a recovery file of a document for as long as that has unsaved changes.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document);
    ~Autosave() override { discard(); }

    /// Makes the orphan's work the document's unsaved changes. Throws `InputError`.
    void recover(RecoveryFile orphan);

Q_SIGNALS:
    void failed();

private:
    void follow();
    void write();
    void discard();

    Document& document_;
    RecoveryFile file_;
    QTimer delay_;
    QFuture<void> writing_;
};

} // namespace popsmith
