#pragma once

#include "app/editor/task.h"
#include "app/editor/widgets.h"
#include "app/jobs/export_job.h"
#include "model/editing/document.h"

#include <QPlainTextEdit>
#include <QProgressBar>

namespace popsmith {

/// Asks for a format and its options, previews the export and what it loses, and writes it.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    /// `source` is the file that the pack came from, which is never written over.
    ExportDialog(const Document& document, Rows chosen, Format format, QString source,
                 QWidget* parent);

    void accept() override;

private:
    ExportOptions options() const;
    void prepare();
    void showResult(Export result);
    QString suggestedPath() const;

    std::shared_ptr<const Pack> pack_;
    Rows chosen_;
    QString source_;
    Export result_;
    QComboBox* format_;
    QComboBox* scope_;
    QComboBox* separator_;
    QCheckBox* steps_;
    QComboBox* layout_;
    QComboBox* moves_;
    QComboBox* origin_;
    QSpinBox* minGroup_;
    QCheckBox* traps_;
    QPlainTextEdit* input_ = new QPlainTextEdit;
    QPlainTextEdit* answer_ = new QPlainTextEdit;
    QLabel* picture_ = new QLabel;
    QLabel* remarks_ = plainLabel("remarks");
    Task task_;
};

} // namespace popsmith
