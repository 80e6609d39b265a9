#include "app/cli/options.h"
#include "app/cli/terminal.h"
#include "app/jobs/design_jobs.h"
#include "app/jobs/report.h"
#include "app/jobs/results_json.h"
#include "model/formats/files.h"

#include <QFileInfo>
#include <fmt/format.h>

#include <iostream>

namespace popsmith {
namespace {

std::string analysisText(const std::string& title, const Analysis& analysis) {
    std::string text = title + (analysis.trial ? fmt::format(": bot difficulty {:.0f}\n",
                                                             analysis.trial->difficulty())
                                               : "\n");
    for (const QString& line : Wording::summary(analysis)) {
        text += "  " + printable(line) + '\n';
    }
    if (!analysis.trial) {
        return text;
    }
    for (const auto& [move, safety] : analysis.firstMoves) {
        if (safety != Safety::safe) {
            text += fmt::format("    {}: {}\n", nameOf(safetyNames, safety),
                                printable(Wording::of(move)));
        }
    }
    const auto median = [&](int bot) { return analysis.trial->bots[bot].spread()[2]; };
    return text + fmt::format("  Median scores: {}, {} and {}{}.\n  {}\n", median(0), median(1),
                              median(2),
                              analysis.bestScore
                                  ? fmt::format("; the solver's best is {}", *analysis.bestScore)
                                  : "",
                              printable(Wording::suggestions(analysis)));
}

} // namespace

Runner analyseCommand(CLI::App& command) {
    struct Arguments {
        Source source;
        std::uint64_t seed = 1;
        bool json = false;
    };
    const auto given = std::make_shared<Arguments>();
    given->source.addFile(command);
    given->source.addShard(command);
    addSeed(command, given->seed);
    command.add_flag("--json", given->json, "Print one JSON object for each level");
    return [given] {
        const Source::Loaded loaded = given->source.load();
        const ProgressLine progress("Analysing");
        ExitStatus status = ExitStatus::success;
        analysePack(loaded.pack, loaded.indices, given->seed, progress.observer(),
                    [&](int index, const Analysis& analysis) {
                        const Level& level = loaded.pack.levels[index];
                        progress.wipe();
                        std::cout << (given->json
                                          ? resultToJson(index, level, analysis).dump() + '\n'
                                          : analysisText(titleOf(index, level), analysis))
                                  << std::flush;
                        status = analysis.trial ? status : ExitStatus::levelFailed;
                    });
        return status;
    };
}

Runner reportCommand(CLI::App& command) {
    struct Arguments {
        Source source;
        std::vector<std::string> results;
        std::string out = "-";
        double seconds = SolveOptions().seconds;
    };
    const auto given = std::make_shared<Arguments>();
    given->source.addFile(command);
    command.add_option("RESULTS", given->results,
                       "What solve, check or analyse printed with --json");
    command.add_option("-o,--output", given->out, "The page to write (default standard output)");
    addTime(command, given->seconds, "The most time for checking each level");
    return [given] {
        refuseToReplace(given->source.file, given->out);
        const Source::Loaded loaded = given->source.load();
        Report report(loaded.pack, loaded.indices);
        for (const std::string& file : given->results) {
            refuseToReplace(file, given->out);
            aboutFile(file, [&] { report.addResults(loadText(QString::fromStdString(file))); });
        }
        report.complete(given->seconds, ProgressLine("Analysing").observer());
        if (!wasInterrupted()) {
            const auto drawing = startDrawing();
            writeOutput(report.html(QFileInfo(shownName(given->source.file)).fileName()),
                        given->out);
        }
        return ExitStatus::success;
    };
}

} // namespace popsmith
