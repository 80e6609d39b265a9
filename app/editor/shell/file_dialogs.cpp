#include "app/editor/shell/file_dialogs.h"

#include "app/editor/widgets.h"
#include "app/jobs/wording.h"

#include <QFileDialog>

namespace popsmith {

QString chooseFileToOpen(QWidget* parent, const QString& title, const QString& filters) {
    return QFileDialog::getOpenFileName(parent, title, {}, filters);
}

QString chooseFileToWrite(QWidget* parent, const QString& title, const QString& filter,
                          const QString& suggested) {
    QFileDialog dialog(parent, title, suggested, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // The dialog adds the suffix itself, so that it asks before replacing that file.
    dialog.setDefaultSuffix(QFileInfo(suggested).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void showFileError(QWidget* parent, const QString& title, const InputError& error,
                   const QString& path) {
    showError(parent, title, Wording::of(error, QDir::toNativeSeparators(path)));
}

} // namespace popsmith
