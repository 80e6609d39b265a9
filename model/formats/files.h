#pragma once

#include "model/level/level.h"

#include <QString>

#include <string_view>

namespace popsmith {

inline constexpr int maxFileMebibytes = 256;

// All throw `InputError`.

/// Reads the pack at `path`, or from standard input if that is `-`.
Pack loadPack(const QString& path);
void savePack(const Pack& pack, const QString& path);
/// Replaces the file in one step: after any failure the old file is still whole.
void saveBytes(std::string_view text, const QString& path);

} // namespace popsmith
