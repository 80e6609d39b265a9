#include "app/cli/options.h"
#include "app/cli/terminal.h"
#include "model/level/row_reader.h"
#include "solver/design/generator.h"

#include <QRegularExpression>

namespace popsmith {

Runner generateCommand(CLI::App& command) {
    struct Arguments {
        GenerateOptions options{{Board(Geometry(Grid::square, 1, 1))}};
        std::string size;
        std::string out;
    };
    const auto given = std::make_shared<Arguments>();
    GenerateOptions& options = given->options;
    addChoice(command, "--game", options.base.rules.game, gameNames, "The game")->required();
    command.add_option("--size", given->size, "Columns and rows, the empty rows too")
        ->type_name("WxH")
        ->required();
    command.add_option("--colours", options.colours, "How many colours")
        ->capture_default_str()
        ->check(between(1, maxColours, "1 to 26"));
    command.add_option("--count", options.count, "How many levels")
        ->capture_default_str()
        ->check(between(1, Pack::maxLevels, "1 to 100000"));
    command.add_option("--difficulty", options.difficulty, "The bot difficulty to aim at")
        ->check(between(0, 100, "0 to 100"));
    command.add_flag("--symmetric", options.symmetric, "Make left and right alike");
    addSeed(command, options.seed);
    command
        .add_option("-o,--output", given->out,
                    "The .popsmith file to write, or - for standard output")
        ->required();
    return [given] {
        requirePackName(given->out);
        const auto size = QRegularExpression(R"(^\s*(\d{1,9})\s*[xX×*]\s*(\d{1,9})\s*$)")
                              .match(QString::fromStdString(given->size));
        if (!size.hasMatch()) {
            throw Complaint("--size: expected columns and rows such as 8x12, but found " +
                            QString::fromStdString(given->size));
        }
        Level& base = given->options.base;
        const Pack pack{.levels = aboutFile({}, [&] {
                            base.board = Board(checkedGeometry(gridOf(base.rules.game),
                                                               size.captured(1).toUInt(),
                                                               size.captured(2).toUInt(), {}));
                            return generate(given->options, ProgressLine("Generating").observer());
                        })};
        if (!wasInterrupted()) {
            writePack(pack, given->out);
        }
        return ExitStatus::success;
    };
}

} // namespace popsmith
