#include "app/cli/commands.h"
#include "app/cli/solution_output.h"
#include "app/cli/terminal.h"
#include "app/jobs/level_list.h"
#include "app/jobs/move_list.h"
#include "app/jobs/solve_job.h"
#include "app/jobs/wording.h"
#include "model/formats/files.h"

#include <QScopeGuard>
#include <fmt/core.h>

#include <atomic>
#include <csignal>
#include <iostream>

namespace popsmith {
namespace {

std::atomic<bool> interrupted = false;

void onInterrupt(int /*signal*/) {
    interrupted = true;
}

Solution solveWithProgress(const Pack& pack, int index, const SolveOptions& options) {
    constexpr const char* wipeLine = "\r\x1b[K";
    SolveObserver observer{.isCancelled = [] { return interrupted.load(); }};
    if (isTerminal(stderr)) {
        observer.onProgress = [&](const Progress& progress) {
            std::cerr << fmt::format("{}Level {} of {}: {:.0f}%, {}", wipeLine, index + 1,
                                     pack.levels.size(), progress.fraction * 100,
                                     Wording::progress(progress).toStdString());
        };
    }
    const QScopeGuard wipe([&] { std::cerr << (observer.onProgress ? wipeLine : ""); });
    try {
        return solveInPack(pack.levels[index], pack.about, options, observer);
    } catch (const InputError& error) {
        throw InputError(error.fault(), {.level = index + 1}, error.arguments());
    }
}

} // namespace

ExitStatus run(const SolveCommand& command) {
    const Pack pack = loadPack(QString::fromStdString(command.file));
    const std::vector<int> indices =
        levelsNamedBy(command.levels ? QString::fromUtf8(command.levels->c_str()) : QString(),
                      static_cast<int>(pack.levels.size()));
    const bool inColour = isTerminal(stdout) && qEnvironmentVariableIsEmpty("NO_COLOR");
    SolveOptions options = command.options;
    options.opening = movesNamedBy(QString::fromStdString(command.opening));
    std::signal(SIGINT, onInterrupt);

    ExitStatus status = ExitStatus::success;
    for (const int index : indices) {
        const SolvedLevel solved{index + 1, pack.levels[index], command.options.goal,
                                 solveWithProgress(pack, index, options), !options.opening.empty()};
        if (!command.json) {
            std::cout << (index == indices.front() ? "" : "\n") << asText(solved, inColour);
        } else {
            std::cout << asJson(solved);
            if (solved.goal == SolveGoal::score && solved.level.rules.isEndless()) {
                complain(QString("level %1: %2").arg(solved.number).arg(Wording::fewestInstead()));
            }
        }
        if (!std::cout.flush()) {
            break;
        }
        if (interrupted) {
            return ExitStatus::interrupted;
        }
        if (!solved.solution.outcome) {
            status = ExitStatus::levelFailed;
        }
    }
    return status;
}

} // namespace popsmith
