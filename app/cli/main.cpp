#include "app/cli/commands.h"
#include "app/cli/terminal.h"

#include <iostream>

namespace popsmith {
namespace {

struct Command {
    const char* name;
    Runner (*declare)(CLI::App&);
    const char* summary;
};

constexpr auto commands = std::to_array<Command>({
    {"solve", solveCommand, "Find the best line for each level"},
    {"check", checkCommand, "Fail unless every level is shown to be winnable"},
    {"analyse", analyseCommand, "Have bots play each level, and grade it"},
    {"report", reportCommand, "Write a web page about a pack"},
    {"generate", generateCommand, "Make levels that can be cleared"},
    {"repair", repairCommand, "Offer small changes that make levels winnable"},
    {"convert", convertCommand, "Write levels in another format, or as pictures"},
    {"export", exportCommand, "Pack levels as test data for an online judge"},
    {"judge", judgeCommand, "Answer an online judge's input"},
});

ExitStatus runAndReport(const Runner& run) {
    try {
        const ExitStatus status = run();
        if (std::cout.flush()) {
            return wasInterrupted() ? ExitStatus::interrupted : status;
        }
        complain("standard output cannot be written");
    } catch (const Complaint& complaint) {
        complain(complaint.text);
    }
    return ExitStatus::badInput;
}

ExitStatus runProgram(int argc, char** argv) {
    CLI::App app(
        "Solves, checks and converts bubble and collapse puzzles. The editor is popsmith-editor.",
        "popsmith");
    app.set_version_flag("--version", "popsmith " POPSMITH_VERSION);
    app.require_subcommand(0, 1);
    std::map<const CLI::App*, Runner> runners;
    for (const auto& [name, declare, summary] : commands) {
        CLI::App* command = app.add_subcommand(name, summary);
        runners[command] = declare(*command);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::success : ExitStatus::badInput;
    }
    if (app.get_subcommands().empty()) {
        std::cerr << app.help();
        return ExitStatus::badInput;
    }
    return runAndReport(runners[app.get_subcommands().front()]);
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
