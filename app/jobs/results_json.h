#pragma once

#include "model/formats/json_text.h"
#include "solver/design/analysis.h"
#include "solver/design/check.h"

namespace popsmith {

// What `--json` prints for the level at `index`, and what a report is made from.

/// The results' `puzzle`: it changes with the board or the rules.
std::string puzzleHashOf(const Level& level);

Json resultToJson(int index, const Level& level, const Solution& solution);
Json resultToJson(int index, const Level& level, const Check& check);
Json resultToJson(int index, const Level& level, const Analysis& analysis);

} // namespace popsmith
