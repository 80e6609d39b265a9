#pragma once

#include <CLI/CLI.hpp>

#include <cstdint>
#include <functional>

namespace popsmith {

enum class ExitStatus : std::uint8_t {
    success = 0,
    levelFailed = 1,
    badInput = 2,
    interrupted = 130
};

/// Runs a command whose arguments have been parsed. It throws `Complaint` for bad input.
using Runner = std::function<ExitStatus()>;

// Each declares its command's arguments on `command`.
Runner solveCommand(CLI::App& command);
Runner checkCommand(CLI::App& command);
Runner analyseCommand(CLI::App& command);
Runner reportCommand(CLI::App& command);
Runner generateCommand(CLI::App& command);
Runner repairCommand(CLI::App& command);
Runner judgeCommand(CLI::App& command);
Runner convertCommand(CLI::App& command);
Runner exportCommand(CLI::App& command);

} // namespace popsmith
