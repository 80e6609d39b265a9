#pragma once

#include "app/editor/widgets.h"
#include "app/jobs/import_job.h"

namespace popsmith {

/// Asks how a file is to be read, and shows what each answer makes of it.
class ImportDialog : public FormDialog {
    Q_OBJECT

public:
    /// Reads a file of any format. It asks if `alwaysAsks` or the file is ambiguous, and reports a
    /// failure itself.
    static std::optional<Import> read(const QString& path, bool alwaysAsks, QWidget* parent);

private:
    ImportDialog(std::string text, QWidget* parent);
    void tryToRead();

    std::string text_;
    std::optional<Import> result_;
    QComboBox* format_;
    QComboBox* game_;
    QComboBox* zero_;
    QComboBox* origin_;
    QLabel* picture_ = new QLabel;
    QLabel* outcome_ = plainLabel("outcome");
};

} // namespace popsmith
