#pragma once

#include "app/editor/task.h"
#include "app/editor/widgets.h"

#include <QEventLoop>
#include <QProgressDialog>

namespace popsmith {

/// Does `work(observer)` in the background, behind a dialog with its progress and Cancel. A
/// cancelled job hands in what it has. Nothing if it fails, which is reported.
template <class Work>
auto waitFor(QWidget* parent, const QString& title, Work work) {
    using Result = decltype(work(SolveObserver()));
    std::optional<Result> result;
    QString failure;
    QEventLoop loop;
    Task task;
    QProgressDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(title);
    dialog.setWindowModality(Qt::WindowModal);
    dialog.setAutoReset(false);
    QObject::connect(&dialog, &QProgressDialog::canceled, &task, &Task::stop);
    QObject::connect(&task, &Task::progressed, &dialog, [&](const Progress& progress) {
        if (!dialog.wasCanceled()) {
            dialog.setValue(qRound(99 * progress.fraction));
        }
    });
    QObject::connect(&task, &Task::failed, &loop, [&](const QString& message) {
        failure = message;
        loop.quit();
    });
    task.start(std::move(work), [&](Result done) {
        result = std::move(done);
        loop.quit();
    });
    dialog.show();
    loop.exec();
    dialog.hide();
    if (!result) {
        showError(parent, title, failure);
    }
    return result;
}

} // namespace popsmith
