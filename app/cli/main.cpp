#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "app/jobs/wording.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace popsmith {
namespace {

/// An option whose value is one of `names`.
template <class Value, std::size_t size>
CLI::Option* addChoice(CLI::App& app, const std::string& flag, Value& value,
                       const Names<Value, size>& names, const std::string& help) {
    const auto choose = [&value, &names, flag](const std::string& name) {
        const std::optional<Value> chosen = valueNamed(names, name);
        if (!chosen) {
            throw CLI::ValidationError(flag, "\"" + name + "\" is not one of " + listOf(names));
        }
        value = *chosen;
    };
    return app.add_option_function<std::string>(flag, choose, help + ": " + listOf(names))
        ->type_name("NAME");
}

/// Unlike CLI11's own range check, this also refuses "nan", and a minus sign on a seed.
CLI::Validator between(double least, double most, const std::string& expected) {
    const auto check = [=](const std::string& text) {
        bool isNumber = false;
        const double value = QString::fromStdString(text).toDouble(&isNumber);
        return isNumber && value >= least && value <= most
                   ? ""
                   : "expected " + expected + ", but found " + text;
    };
    return {check, ""};
}

CLI::App* addSolve(CLI::App& app, SolveCommand& command) {
    CLI::App* solve = app.add_subcommand("solve", "Find the best line for each level of a pack");
    SolveOptions& options = command.options;
    solve->add_option("FILE", command.file, "A .popsmith pack, or - for standard input")
        ->required();
    addChoice(*solve, "--goal", options.goal, solveGoalNames, "What to look for (default best)");
    CLI::Option* time =
        solve->add_option("--time", options.seconds, "Wall-clock time for each level (default 2)")
            ->type_name("SECONDS")
            ->check(between(0.001, 1e7, "seconds from 0.001 to 10000000"));
    solve->add_option("--nodes", options.nodes, "Search this many nodes instead, repeatably")
        ->check(between(1, 1e18, "a count of 1 or more"))
        ->excludes(time);
    solve->add_option("--threads", options.threads, "The most threads to use (default every core)")
        ->check(between(1, 1e6, "a count of 1 or more"));
    solve->add_option("--seed", options.seed, "Varies the search (default 1)")
        ->check(between(0, 0x1p64, "a whole number of 0 or more"));
    solve
        ->add_option_function<double>(
            "--memory",
            [&options](double mebibytes) {
                options.memoryBytes = static_cast<std::size_t>(mebibytes * 1024 * 1024);
            },
            "The most memory that the search takes (default 1024)")
        ->type_name("MIB")
        ->check(between(64, 1e7, "64 MiB or more"));
    solve->add_option("--level", command.levels, "Only these levels, such as 3,7-9")
        ->type_name("LIST");
    solve->add_option("--opening", command.opening, "Begin with these moves, such as \"3,4 5,1\"")
        ->type_name("MOVES");
    solve->add_flag("--json", command.json, "Print one JSON object for each level");
    return solve;
}

void addJudge(CLI::App& app, JudgeCommand& command) {
    static constexpr Names<popstar::Origin, 2> originNames{
        {{"top", popstar::Origin::top}, {"bottom", popstar::Origin::bottom}}};
    CLI::App* judge = app.add_subcommand("judge", "Answer an online judge's input");
    addChoice(*judge, "PROBLEM", command.judge, judgeNames, "The problem")->required();
    judge->add_option("FILE", command.file, "The input (default standard input)");
    const CLI::Option* origin = addChoice(*judge, "--origin", command.variant.origin, originNames,
                                          "For popstar, where row 1 is (default top)");
    const CLI::Option* minGroup =
        judge
            ->add_option("--min-group", command.variant.minGroup,
                         "For popstar, the least group that goes (default 2)")
            ->check(between(1, 1e6, "a count of 1 or more"));
    judge->callback([=, &command] {
        if (command.judge != Judge::popstar && origin->count() + minGroup->count() > 0) {
            throw CLI::ValidationError("--origin and --min-group apply to popstar only");
        }
    });
}

template <class Command>
ExitStatus runAndReport(const Command& command) {
    try {
        const ExitStatus status = run(command);
        if (std::cout.flush()) {
            return status;
        }
        complain("standard output cannot be written");
    } catch (const InputError& error) {
        complain(Wording::of(error, command.file == "-" ? "standard input" : command.file.c_str()));
    }
    return ExitStatus::badInput;
}

ExitStatus runProgram(int argc, char** argv) {
    CLI::App app("Solves bubble and collapse puzzles. The editor is popsmith-editor.", "popsmith");
    app.set_version_flag("--version", "popsmith " POPSMITH_VERSION);
    app.require_subcommand(0, 1);
    SolveCommand solveCommand;
    JudgeCommand judgeCommand;
    const CLI::App* solve = addSolve(app, solveCommand);
    addJudge(app, judgeCommand);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::success : ExitStatus::badInput;
    }
    if (app.get_subcommands().empty()) {
        std::cerr << app.help();
        return ExitStatus::badInput;
    }
    return solve->parsed() ? runAndReport(solveCommand) : runAndReport(judgeCommand);
}

} // namespace
} // namespace popsmith

int main(int argc, char** argv) {
    try {
        std::ios::sync_with_stdio(false);
        return static_cast<int>(popsmith::runProgram(argc, argv));
    } catch (const std::exception& error) {
        std::cerr << "popsmith: " << error.what() << '\n';
        return static_cast<int>(popsmith::ExitStatus::badInput);
    }
}
