#pragma once

#include "model/formats/json_text.h"
#include "model/level/level.h"

#include <string>
#include <string_view>

namespace popsmith {

inline constexpr int popsmithFormatVersion = 1;

/// Throws `InputError`.
Pack readPopsmith(std::string_view text);
/// Keys in a fixed order, and one row or move a line, so that a diff shows what changed.
std::string writePopsmith(const Pack& pack);

Json levelToJson(const Level& level);

} // namespace popsmith
