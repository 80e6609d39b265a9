#include "app/editor/shell/file_dialogs.h"

#include "app/editor/widgets.h"
#include "app/jobs/wording.h"

#include <QFileDialog>

namespace popsmith {

QString chooseLevelFile(QWidget* parent, const QString& title) {
    // Level files have any suffix or none, so all files come first.
    QStringList filters{QCoreApplication::translate("FileDialogs", "All files (*)")};
    for (const auto& [name, format] : formatNames) {
        QStringList patterns;
        for (const std::string_view suffix : infoOf(format).suffixes) {
            patterns << "*." + QString::fromUtf8(suffix);
        }
        if (infoOf(format).read != nullptr && !patterns.isEmpty()) {
            filters << Labels::of(format) + " (" + patterns.join(' ') + ')';
        }
    }
    return QFileDialog::getOpenFileName(parent, title, {}, filters.join(";;"));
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
