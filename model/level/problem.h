#pragma once

#include "model/level/geometry.h"
#include "model/level/names.h"

#include <cstdint>
#include <string>
#include <vector>

namespace popsmith {

enum class ProblemCode : std::uint8_t { floating, unsettled, empty, noRoom, unknownKey };

inline constexpr Names<ProblemCode, 5> problemNames{{
    {"floating", ProblemCode::floating},
    {"unsettled", ProblemCode::unsettled},
    {"empty", ProblemCode::empty},
    {"no-room", ProblemCode::noRoom},
    {"unknown-key", ProblemCode::unknownKey},
}};

/// Why a level that loads and saves cannot be played.
struct Problem {
    ProblemCode code;
    std::vector<Cell> cells;
    /// For `unknownKey`, the key.
    std::string subject;
};

} // namespace popsmith
