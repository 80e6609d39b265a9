#include "app/editor/file_actions.h"

#include "app/editor/new_level_dialog.h"
#include "app/jobs/wording.h"
#include "model/formats/files.h"

#include <QFileDialog>
#include <QMessageBox>

namespace popsmith {

Pack FileActions::starterPack() {
    return loadPack(":/starter.popsmith");
}

void FileActions::newPack() {
    std::optional<Level> first =
        NewLevelDialog::ask(tr("New Pack"), tr("Level 1"), Game::collapse, &window_);
    if (first && offerToSave()) {
        document_.reset({.levels = {std::move(*first)}}, {});
    }
}

void FileActions::openStarterPack() {
    if (offerToSave()) {
        document_.reset(starterPack(), {});
    }
}

void FileActions::chooseAndOpen() {
    if (const QString path = chooseFile(false); !path.isEmpty()) {
        open(path);
    }
}

void FileActions::open(const QString& path) {
    if (!offerToSave()) {
        return;
    }
    try {
        document_.reset(loadPack(path),
                        path == u"-" ? QString() : QFileInfo(path).absoluteFilePath());
    } catch (const InputError& error) {
        report(tr("Cannot Open"), error, path);
    }
}

bool FileActions::save() {
    return document_.path().isEmpty() ? saveAs() : saveTo(document_.path());
}

bool FileActions::saveAs() {
    const QString path = chooseFile(true);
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
        document_.saveAs(path);
        return true;
    } catch (const InputError& error) {
        report(tr("Cannot Save"), error, path);
        return false;
    }
}

void FileActions::report(const QString& title, const InputError& error, const QString& path) {
    QMessageBox box(QMessageBox::Critical, title,
                    Wording::of(error, QDir::toNativeSeparators(path)), QMessageBox::Ok, &window_);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

QString FileActions::chooseFile(bool forSaving) {
    QFileDialog dialog(&window_, forSaving ? tr("Save Pack") : tr("Open Pack"), document_.path(),
                       tr("Popsmith packs (*.popsmith);;All files (*)"));
    dialog.setAcceptMode(forSaving ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog.setFileMode(forSaving ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    if (forSaving) {
        // The dialog adds the suffix itself, so that it asks before replacing that file.
        dialog.setDefaultSuffix("popsmith");
    }
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace popsmith
