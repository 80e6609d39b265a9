#pragma once

#include "model/formats/json_field.h"
#include "model/level/move.h"

namespace popsmith {

/// Moves as both a level file and `--json` write them.
Json lineToJson(const Line& line);
Json cellToJson(Cell cell);

/// The list at `key`, if there is one. Throws `InputError`.
std::optional<Line> readLine(JsonField& level, const std::string& key,
                             std::vector<UnknownKey>& unknown);

} // namespace popsmith
