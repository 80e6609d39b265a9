#include "app/cli/options.h"
#include "app/cli/terminal.h"
#include "solver/judge/judges.h"

#include <cerrno>
#include <fstream>
#include <iostream>
#include <system_error>

namespace popsmith {
namespace {

struct JudgeArguments {
    std::string file = "-";
    Judge judge = Judge::hdu1547;
    popstar::Variant variant;

    void answer() const {
        std::ifstream input;
        if (file != "-") {
            input.open(file, std::ios::binary);
            if (!input) {
                throw InputError(Fault::cannotRead, {}, {std::generic_category().message(errno)});
            }
        }
        try {
            answerJudge(judge, input.is_open() ? input : std::cin, std::cout, variant);
        } catch (const std::ios::failure& failure) {
            throw InputError(Fault::cannotRead, {}, {failure.code().message()});
        }
    }
};

} // namespace

Runner judgeCommand(CLI::App& command) {
    const auto given = std::make_shared<JudgeArguments>();
    addChoice(command, "PROBLEM", given->judge, judgeNames, "The problem")->required();
    command.add_option("FILE", given->file, "The input (default standard input)");
    addPopstarVariant(command, given->variant);
    return [given, &command] {
        if (given->judge != Judge::popstar &&
            command.count("--origin") + command.count("--min-group") > 0) {
            throw Complaint("--origin and --min-group apply to popstar only");
        }
        aboutFile(given->file, [&] { given->answer(); });
        return ExitStatus::success;
    };
}

} // namespace popsmith
