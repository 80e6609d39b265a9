#pragma once

#include "model/formats/json_text.h"
#include "model/level/move.h"

namespace popsmith {

/// Moves as both a level file and `--json` write them.
Json lineToJson(const Line& line);
Json cellToJson(Cell cell);

} // namespace popsmith
