#pragma once

#include "app/editor/shell/notice_bar.h"
#include "model/editing/recovery.h"
#include "model/formats/formats.h"

#include <QFileSystemWatcher>
#include <QMenu>

namespace popsmith {

/// A document and its recovery file, which outlast any one window on them.
struct Workfile {
    explicit Workfile(Pack pack) : document(std::move(pack)) {}

    Document document;
    Autosave autosave{document};
    /// The file of another format that the pack was read from, which must not be written over.
    QString importedFrom;
};

/// New, open and save for a document, with the questions that keep work from being lost.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Workfile& file, NoticeBar& notice, QWidget& window);

    static Pack starterPack();

    void newPack();
    void openStarterPack();
    void chooseAndOpen();
    /// A file that cannot be read gets a message, and the document stays as it is.
    void open(const QString& path);
    /// Adds a file's levels to the pack.
    void chooseAndImport();
    void exportLevels(const Rows& chosen, Format format);
    void fillWithRecentFiles(QMenu& menu);
    /// Offers the work that a crash left behind. True if it is now the document.
    bool offerRecovery(RecoveryFile orphan);

    // Each of these is false if the pack is still unsaved and must not be let go.
    bool save();
    bool saveAs();
    bool offerToSave();

Q_SIGNALS:
    /// The last chance for an edit that is under way to reach the document.
    void aboutToUseDocument();

private:
    void load(const QString& path);
    void adopt(Pack pack, const QString& path, const QString& importedFrom = {});
    bool saveTo(const QString& path);
    void followFile();
    void noticeDiskChange();

    Workfile& file_;
    Document& document_;
    NoticeBar& notice_;
    QWidget& window_;
    QFileSystemWatcher watcher_;
    QDateTime changeNoticed_;
};

} // namespace popsmith
