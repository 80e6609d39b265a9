#include "app/cli/options.h"
#include "app/cli/terminal.h"
#include "app/jobs/export_job.h"

namespace popsmith {
namespace {

/// `convert` and `export` are one job, with different arguments.
struct ExportArguments {
    Source source;
    std::string out;
    std::optional<Format> format;
    ExportOptions options;

    void addJudgeOptions(CLI::App& command) {
        addChoice(command, "--moves", options.moves, moveSourceNames,
                  "For a judge, whose moves make the cases (default recorded)");
        command.add_flag("--traps", options.traps,
                         "For a judge, add cases that catch wrong programs");
        addPopstarVariant(command, source.reading.variant);
    }

    void settleOptions() {
        const std::string suffix = suffixOf(out);
        format = format ? format : formatOfSuffix(suffix);
        if (!format) {
            throw Complaint(QString::fromStdString(
                out + ": the name does not tell the format; give --to, one of " +
                listOf(formatNames)));
        }
        options.format = *format;
        options.variant = source.reading.variant;
        options.separator = suffix == "csv" ? "," : "";
        options.separator += suffix == "tsv" ? "\t" : "";
        if (options.steps && infoOf(options.format).read != nullptr) {
            throw Complaint("--steps applies to png and svg only");
        }
        if ((options.traps || options.moves != MoveSource::recorded) && !judgeOf(options.format)) {
            throw Complaint("--moves and --traps apply to a judge's format only");
        }
    }

    ExitStatus run() {
        settleOptions();
        const Source::Loaded loaded = source.load();
        const auto drawing = infoOf(options.format).read == nullptr ? startDrawing() : nullptr;
        const Export result = aboutFile(source.file, [&] {
            return exportLevels(loaded.pack, loaded.indices, options,
                                ProgressLine("Converting").observer());
        });
        if (wasInterrupted()) {
            return ExitStatus::interrupted;
        }
        const bool losesNothing = loaded.format == Format::popsmith &&
                                  options.format == Format::popsmith &&
                                  loaded.indices.size() == loaded.pack.levels.size();
        for (const QString& path : result.pathsFor(QString::fromStdString(out))) {
            if (!losesNothing) {
                refuseToReplace(source.file, path.toStdString());
            }
        }
        if (out != "-") {
            aboutFile(out, [&] { result.save(QString::fromStdString(out)); });
        } else if (result.files.size() == 1) {
            writeOutput(result.files.front(), out);
        } else {
            throw Complaint(
                "this format needs a file for each level; choose one with --level, or name a file");
        }
        for (const QString& remark : result.remarks) {
            complain(remark);
        }
        return ExitStatus::success;
    }
};

} // namespace

Runner convertCommand(CLI::App& command) {
    const auto given = std::make_shared<ExportArguments>();
    given->source.addFile(command, "IN");
    command.add_option("OUT", given->out, "The file to write, or - for standard output")
        ->required();
    addChoice(command, "--to", given->format, formatNames,
              "The output's format (default: told from its name)");
    command.add_flag("--steps", given->options.steps,
                     "For a picture, show a solution step by step");
    given->addJudgeOptions(command);
    return [given] { return given->run(); };
}

Runner exportCommand(CLI::App& command) {
    static constexpr Names<Format, 3> judges{
        {{"hdu1547", Format::hdu1547}, {"popstar", Format::popstar}, {"poj1027", Format::poj1027}}};
    const auto given = std::make_shared<ExportArguments>();
    given->options.layout = Layout::flat;
    given->source.addFile(command);
    addChoice(command, "--judge", given->format, judges, "The problem")->required();
    addChoice(command, "--layout", given->options.layout, layoutNames,
              "What to write (default flat)");
    command.add_option("-o,--output", given->out, "The zip file to write")->required();
    given->addJudgeOptions(command);
    return [given] { return given->run(); };
}

} // namespace popsmith
