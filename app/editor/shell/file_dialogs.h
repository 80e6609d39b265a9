#pragma once

#include "model/level/input_error.h"

#include <QWidget>

namespace popsmith {

/// Empty if the designer cancels.
QString chooseLevelFile(QWidget* parent, const QString& title);
/// Starts at `suggested`, whose suffix a name without one gets.
QString chooseFileToWrite(QWidget* parent, const QString& title, const QString& filter,
                          const QString& suggested);

void showFileError(QWidget* parent, const QString& title, const InputError& error,
                   const QString& path);

} // namespace popsmith
