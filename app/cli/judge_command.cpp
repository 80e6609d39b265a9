#include "app/cli/commands.h"

#include <cerrno>
#include <fstream>
#include <iostream>
#include <system_error>

namespace popsmith {

ExitStatus run(const JudgeCommand& command) {
    std::ifstream file;
    if (command.file != "-") {
        file.open(command.file, std::ios::binary);
        if (!file) {
            throw InputError(Fault::cannotRead, {}, {std::generic_category().message(errno)});
        }
    }
    try {
        answerJudge(command.judge, file.is_open() ? file : std::cin, std::cout, command.variant);
    } catch (const std::ios::failure& failure) {
        throw InputError(Fault::cannotRead, {}, {failure.code().message()});
    }
    return ExitStatus::success;
}

} // namespace popsmith
