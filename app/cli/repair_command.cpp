#include "app/cli/options.h"
#include "app/cli/terminal.h"
#include "app/jobs/design_jobs.h"
#include "model/formats/popsmith_format.h"
#include "solver/design/repair.h"

#include <fmt/core.h>

#include <iostream>

namespace popsmith {
namespace {

struct RepairArguments {
    Source source;
    std::optional<std::string> out;
    double seconds = SolveOptions().seconds;
    bool json = false;

    void print(int index, const Level& level, const Check& check,
               const std::vector<Level>& repairs) const {
        const Verdict verdict = check.verdict;
        Json line = {{"level", index + 1},
                     {"name", level.about.name},
                     {"verdict", nameOf(verdictNames, verdict)},
                     {"repairs", Json::array()}};
        std::string text =
            fmt::format("{}: {}\n", titleOf(index, level), nameOf(verdictNames, verdict));
        for (int number = 1; const Level& repaired : repairs) {
            const std::string change = printable(Wording::change(level, repaired));
            text += fmt::format("  {}. {}\n", number++, change);
            line["repairs"].push_back(
                {{"change", change},
                 {"repaints", cellsChanged(level.board, repaired.board).size()},
                 {"level", levelToJson(repaired)}});
        }
        if (repairs.empty() && verdict != Verdict::winnable) {
            text += "  " +
                    (verdict == Verdict::invalid ? printable(Wording::of(check.problems.front()))
                                                 : "no repair was found in time") +
                    '\n';
        }
        (out == "-" ? std::cerr : std::cout)
            << (json ? jsonOnOneLine(line) + '\n' : text) << std::flush;
    }

    ExitStatus run() const {
        requirePackName(out.value_or("-"));
        auto [pack, format, indices] = source.load();
        if (out && format != Format::popsmith) {
            refuseToReplace(source.file, *out);
        }
        const auto checks = checkPack(pack, indices, seconds, ProgressLine("Checking").observer());
        ExitStatus status = ExitStatus::success;
        for (std::size_t place = 0; place < indices.size() && !wasInterrupted(); ++place) {
            Level& level = pack.levels[indices[place]];
            const Check check = checks[place].value_or(Check{});
            const Verdict verdict = check.verdict;
            std::vector<Level> repairs;
            if (verdict != Verdict::winnable && pack.about.unknownKeys.empty()) {
                repairs = findRepairs(level, seconds,
                                      ProgressLine(titleOf(indices[place], level)).observer());
            }
            print(indices[place], level, check, repairs);
            if (!repairs.empty()) {
                level = repairs.front();
            } else if (verdict != Verdict::winnable) {
                status = ExitStatus::levelFailed;
            }
        }
        if (out && !wasInterrupted()) {
            writePack(pack, *out);
        }
        return status;
    }
};

} // namespace

Runner repairCommand(CLI::App& command) {
    const auto given = std::make_shared<RepairArguments>();
    given->source.addFile(command);
    command.add_option(
        "-o,--output", given->out,
        "Write the pack to this .popsmith file, with each level's first repair made");
    addTime(command, given->seconds,
            "The most time for checking each level, and again for repairing it");
    command.add_flag("--json", given->json, "Print one JSON object for each level");
    return [given] { return given->run(); };
}

} // namespace popsmith
