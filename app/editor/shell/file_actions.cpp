#include "app/editor/shell/file_actions.h"

#include "app/editor/exchange/export_dialog.h"
#include "app/editor/exchange/import_dialog.h"
#include "app/editor/pack/new_level_dialog.h"
#include "app/editor/shell/file_dialogs.h"
#include "model/formats/files.h"

#include <QDir>
#include <QMessageBox>
#include <QSettings>

namespace popsmith {
namespace {

constexpr const char* recentFilesKey = "recent-files";

void noteRecentFile(const QString& path) {
    constexpr int mostRecentFiles = 9;
    QStringList paths = QSettings().value(recentFilesKey).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentFilesKey, paths.mid(0, mostRecentFiles));
}

} // namespace

FileActions::FileActions(Workfile& file, NoticeBar& notice, QWidget& window)
    : file_(file), document_(file.document), notice_(notice), window_(window) {
    connect(&document_, &Document::identityChanged, this, &FileActions::followFile);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &FileActions::noticeDiskChange);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &FileActions::noticeDiskChange);
    connect(&file.autosave, &Autosave::failed, this, [this] {
        notice_.post(
            tr("The recovery file cannot be written, so a crash would lose unsaved changes."));
    });
    followFile();
}

Pack FileActions::starterPack() {
    return loadPack(":/starter.popsmith");
}

void FileActions::newPack() {
    NewLevelDialog dialog(tr("New Pack"), 1, nullptr, &window_);
    if (dialog.ask() && offerToSave()) {
        adopt({.levels = {dialog.level()}}, {});
    }
}

void FileActions::openStarterPack() {
    if (offerToSave()) {
        adopt(starterPack(), {});
    }
}

void FileActions::chooseAndOpen() {
    const QString path = chooseLevelFile(&window_, tr("Open"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void FileActions::open(const QString& path) {
    if (offerToSave()) {
        load(path);
    }
}

void FileActions::load(const QString& path) {
    std::optional<Import> read = ImportDialog::read(path, false, &window_);
    if (!read) {
        return;
    }
    const QString whole = path == u"-" ? QString() : QFileInfo(path).absoluteFilePath();
    if (read->format == Format::popsmith) {
        adopt(std::move(read->pack), whole);
        return;
    }
    adopt(std::move(read->pack), {}, whole);
    read->remarks.prepend(
        tr("Imported as: %1. Saving makes a new .popsmith file.").arg(Labels::of(read->format)));
    notice_.post(read->remarks.join(' '));
}

void FileActions::adopt(Pack pack, const QString& path, const QString& importedFrom) {
    file_.importedFrom = importedFrom;
    document_.reset(std::move(pack), path);
}

void FileActions::chooseAndImport() {
    const QString path = chooseLevelFile(&window_, tr("Import"));
    if (std::optional<Import> read =
            path.isEmpty() ? std::nullopt : ImportDialog::read(path, true, &window_);
        read && !document_.insertLevels(tr("Import Levels"), document_.currentIndex() + 1,
                                        std::move(read->pack.levels))) {
        showFileError(&window_, tr("Cannot Open"),
                      InputError(Fault::tooManyLevels, {}, {std::to_string(Pack::maxLevels)}),
                      path);
    }
}

void FileActions::exportLevels(const Rows& chosen, Format format) {
    Q_EMIT aboutToUseDocument();
    ExportDialog(document_, chosen, format,
                 document_.path().isEmpty() ? file_.importedFrom : document_.path(), &window_)
        .ask();
}

void FileActions::fillWithRecentFiles(QMenu& menu) {
    menu.clear();
    for (int number = 1; const QString& path : QSettings().value(recentFilesKey).toStringList()) {
        const QString label = QDir::toNativeSeparators(path).replace('&', "&&");
        menu.addAction(QString("&%1  ").arg(number++) + label, this, [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No recent files"))->setEnabled(false);
    }
}

bool FileActions::offerRecovery(RecoveryFile orphan) {
    const QString name = QDir::toNativeSeparators(orphan.originalPath());
    QMessageBox box(
        QMessageBox::Question, tr("Recover Unsaved Work"),
        tr("Popsmith ended without saving your changes to %1, last made at %2. Recover them?")
            .arg(name.isEmpty() ? tr("a new pack") : name,
                 QLocale().toString(QFileInfo(orphan.path()).lastModified(), QLocale::ShortFormat)),
        QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(tr("&Recover"));
    box.button(QMessageBox::Discard)->setText(tr("&Discard"));
    box.button(QMessageBox::Cancel)->setText(tr("Ask &Later"));
    box.setDefaultButton(QMessageBox::Yes);
    const int choice = box.exec();
    if (choice == QMessageBox::Discard) {
        orphan.remove();
    } else if (const QString path = orphan.path(); choice == QMessageBox::Yes) {
        try {
            file_.autosave.recover(std::move(orphan));
            return true;
        } catch (const InputError& error) {
            showFileError(&window_, tr("Cannot Open"), error, path);
        }
    }
    return false;
}

bool FileActions::save() {
    if (document_.path().isEmpty()) {
        return saveAs();
    }
    if (document_.hasChangedOnDisk() && QFile::exists(document_.path()) &&
        !confirm(&window_, tr("File Changed"),
                 tr("Another program has changed this file. Saving replaces its changes."),
                 tr("&Replace"))) {
        return false;
    }
    return saveTo(document_.path());
}

bool FileActions::saveAs() {
    const QFileInfo source(file_.importedFrom.isEmpty() ? "levels" : file_.importedFrom);
    const QString suggested = document_.path().isEmpty()
                                  ? source.dir().filePath(source.completeBaseName() + ".popsmith")
                                  : document_.path();
    const QString path =
        chooseFileToWrite(&window_, tr("Save Pack"), tr("Popsmith packs (*.popsmith)"), suggested);
    return !path.isEmpty() && saveTo(path);
}

bool FileActions::offerToSave() {
    Q_EMIT aboutToUseDocument();
    if (!document_.isModified()) {
        return true;
    }
    const QMessageBox::StandardButton choice = QMessageBox::warning(
        &window_, tr("Unsaved Changes"), tr("The pack has changes that are not saved. Save them?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return choice == QMessageBox::Discard || (choice == QMessageBox::Save && save());
}

bool FileActions::saveTo(const QString& path) {
    Q_EMIT aboutToUseDocument();
    try {
        if (QFile::exists(path) && QFileInfo(path) == QFileInfo(file_.importedFrom)) {
            throw InputError(Fault::wouldReplaceSource);
        }
        document_.saveAs(path);
        return true;
    } catch (const InputError& error) {
        showFileError(&window_, tr("Cannot Save"), error, path);
        return false;
    }
}

void FileActions::followFile() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    if (!document_.hasChangedOnDisk()) {
        notice_.hide();
    }
    if (const QFileInfo file(document_.path()); file.exists()) {
        // A program that saves safely replaces the file, which only its folder hears of.
        watcher_.addPaths({file.filePath(), file.path()});
        changeNoticed_ = file.lastModified();
        noteRecentFile(file.filePath());
    }
}

void FileActions::noticeDiskChange() {
    const QFileInfo file(document_.path());
    if (!document_.hasChangedOnDisk() ||
        std::exchange(changeNoticed_, file.lastModified()) == file.lastModified()) {
        return;
    }
    if (!file.exists()) {
        document_.undoStack().resetClean(); // This is now the only copy.
        notice_.post(tr("The file is gone from the disk. Save to keep the pack."));
        return;
    }
    watcher_.addPath(file.filePath());
    notice_.post(tr("Another program has changed this file."), tr("Reload"), [this] {
        if (!document_.isModified() ||
            confirm(&window_, tr("File Changed"), tr("Reloading discards your unsaved changes."),
                    tr("&Reload"))) {
            const int level = document_.currentIndex();
            load(document_.path());
            document_.setCurrentIndex(level);
        }
    });
}

} // namespace popsmith
