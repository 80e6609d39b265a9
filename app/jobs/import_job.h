#pragma once

#include "model/formats/formats.h"

#include <QStringList>

namespace popsmith {

struct Import {
    Pack pack;
    Format format;
    /// What a designer should know of how the file was read.
    QStringList remarks;
};

// Both read levels in any format, and throw `InputError`.
Import importText(std::string_view text, const ReadOptions& options = {});
/// A `path` of `-` is standard input.
Import importFile(const QString& path, const ReadOptions& options = {});

} // namespace popsmith
