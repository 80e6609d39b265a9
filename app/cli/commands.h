#pragma once

#include "solver/judge/judges.h"
#include "solver/search/solve.h"

#include <cstdint>
#include <optional>
#include <string>

namespace popsmith {

enum class ExitStatus : std::uint8_t {
    success = 0,
    levelFailed = 1,
    badInput = 2,
    interrupted = 130
};

struct SolveCommand {
    std::string file;
    SolveOptions options;
    std::optional<std::string> levels;
    std::string opening;
    bool json = false;
};

struct JudgeCommand {
    std::string file = "-";
    Judge judge = Judge::hdu1547;
    PopstarVariant variant;
};

// Both throw `InputError` about their `file`.
ExitStatus run(const SolveCommand& command);
ExitStatus run(const JudgeCommand& command);

} // namespace popsmith
