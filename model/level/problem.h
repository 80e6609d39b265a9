#pragma once

#include "model/level/geometry.h"
#include "model/level/names.h"

#include <cstdint>
#include <string>
#include <vector>

namespace popsmith {

enum class ProblemCode : std::uint8_t {
    // The level cannot be played.
    floating,
    unsettled,
    empty,
    noRoom,
    unknownKey,
    // It cannot be won.
    rareColour,
    stuckCeiling,
    missingColour,
    targetTooHigh,
    unwinnable,
    // Warnings.
    staleSolution,
    needsDeal,
    duplicate
};

inline constexpr Names<ProblemCode, 13> problemNames{{
    {"floating", ProblemCode::floating},
    {"unsettled", ProblemCode::unsettled},
    {"empty", ProblemCode::empty},
    {"no-room", ProblemCode::noRoom},
    {"unknown-key", ProblemCode::unknownKey},
    {"rare-colour", ProblemCode::rareColour},
    {"stuck-ceiling", ProblemCode::stuckCeiling},
    {"missing-colour", ProblemCode::missingColour},
    {"target-too-high", ProblemCode::targetTooHigh},
    {"unwinnable", ProblemCode::unwinnable},
    {"stale-solution", ProblemCode::staleSolution},
    {"needs-deal", ProblemCode::needsDeal},
    {"duplicate", ProblemCode::duplicate},
}};

/// Something wrong with a level that loads and saves.
struct Problem {
    ProblemCode code;
    std::vector<Cell> cells;
    /// The unknown key, the colour, the most that can be scored, or the number of the twin level.
    std::string subject;

    bool isError() const { return code < ProblemCode::staleSolution; }
    bool operator==(const Problem&) const = default;
};

} // namespace popsmith
