#pragma once

#include "model/level/level.h"

#include <QString>

#include <string_view>

namespace popsmith {

inline constexpr int maxFileMebibytes = 256;

// All throw `InputError`.

void checkFileSize(qint64 bytes);

/// A text file, or for `-` standard input, as UTF-8 with line feeds.
std::string loadText(const QString& path);
Pack loadPack(const QString& path);
void savePack(const Pack& pack, const QString& path);
/// Replaces the file in one step: after any failure the old file is still whole.
void saveBytes(std::string_view text, const QString& path);

} // namespace popsmith
