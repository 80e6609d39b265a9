#include "app/cli/options.h"
#include "app/cli/solution_text.h"
#include "app/cli/terminal.h"
#include "app/jobs/move_list.h"
#include "app/jobs/results_json.h"
#include "app/jobs/solve_job.h"

#include <fmt/core.h>

#include <iostream>

namespace popsmith {
namespace {

struct SolveArguments {
    Source source;
    SolveOptions options;
    std::string opening;
    bool json = false;

    Solution solveWithProgress(const Pack& pack, int index) const {
        const ProgressLine progress(fmt::format("Level {} of {}", index + 1, pack.levels.size()),
                                    true);
        try {
            return solveInPack(pack.levels[index], pack.about, options, progress.observer());
        } catch (const InputError& error) {
            throw InputError(error.fault(), {.level = index + 1}, error.arguments());
        }
    }

    ExitStatus run() {
        const auto [pack, format, indices] = source.load();
        const bool inColour = isTerminal(stdout) && qEnvironmentVariableIsEmpty("NO_COLOR");
        options.opening = movesNamedBy(QString::fromStdString(opening));
        ExitStatus status = ExitStatus::success;
        for (const int index : indices) {
            const SolvedLevel solved{index + 1, pack.levels[index], options.goal,
                                     solveWithProgress(pack, index), !options.opening.empty()};
            if (!json) {
                std::cout << (index == indices.front() ? "" : "\n") << asText(solved, inColour);
            } else {
                std::cout << resultToJson(index, solved.level, solved.solution).dump() + '\n';
                if (solved.goal == SolveGoal::score && solved.level.rules.isEndless()) {
                    complain(
                        QString("level %1: %2").arg(solved.number).arg(Wording::fewestInstead()));
                }
            }
            if (!solved.solution.outcome) {
                status = ExitStatus::levelFailed;
            }
            if (!std::cout.flush() || wasInterrupted()) {
                break;
            }
        }
        return status;
    }
};

} // namespace

Runner solveCommand(CLI::App& command) {
    const auto given = std::make_shared<SolveArguments>();
    SolveOptions& options = given->options;
    given->source.addFile(command);
    given->source.addShard(command);
    addChoice(command, "--goal", options.goal, solveGoalNames, "What to look for (default best)");
    CLI::Option* time = addTime(command, options.seconds, "Wall-clock time for each level");
    command.add_option("--nodes", options.nodes, "Search this many nodes instead, repeatably")
        ->check(between(1, 1e18, "a count of 1 or more"))
        ->excludes(time);
    command
        .add_option("--threads", options.threads, "The most threads to use (default every core)")
        ->check(between(1, 1e6, "a count of 1 or more"));
    addSeed(command, options.seed);
    command
        .add_option_function<double>(
            "--memory",
            [&options](double mebibytes) {
                options.memoryBytes = static_cast<std::size_t>(mebibytes * 1024 * 1024);
            },
            "The most memory that the search takes (default 1024)")
        ->type_name("MIB")
        ->check(between(64, 1e7, "64 MiB or more"));
    command.add_option("--opening", given->opening, "Begin with these moves, such as \"3,4 5,1\"")
        ->type_name("MOVES");
    command.add_flag("--json", given->json, "Print one JSON object for each level");
    return [given] { return aboutFile(given->source.file, [&] { return given->run(); }); };
}

} // namespace popsmith
