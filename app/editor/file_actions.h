#pragma once

#include "model/editing/document.h"
#include "model/level/input_error.h"

#include <QWidget>

namespace popsmith {

/// New, open and save for a document, with the dialogs that keep unsaved work from being lost.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Document& document, QWidget& window) : document_(document), window_(window) {}

    static Pack starterPack();

    void newPack();
    void openStarterPack();
    void chooseAndOpen();
    /// A file that cannot be read gets a message, and the document stays as it is.
    void open(const QString& path);

    // Each of these is false if the pack is still unsaved and must not be let go.
    bool save();
    bool saveAs();
    bool offerToSave();

Q_SIGNALS:
    /// The last chance for an edit that is under way to reach the document.
    void aboutToUseDocument();

private:
    bool saveTo(const QString& path);
    void report(const QString& title, const InputError& error, const QString& path);
    QString chooseFile(bool forSaving);

    Document& document_;
    QWidget& window_;
};

} // namespace popsmith
