#include "app/cli/options.h"

#include "app/cli/terminal.h"
#include "app/jobs/level_list.h"

namespace popsmith {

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

CLI::Option* addTime(CLI::App& command, double& seconds, const std::string& help) {
    return command.add_option("--time", seconds, help)
        ->type_name("SECONDS")
        ->capture_default_str()
        ->check(between(0.001, 1e7, "seconds from 0.001 to 10000000"));
}

void addSeed(CLI::App& command, std::uint64_t& seed) {
    command.add_option("--seed", seed, "Varies the result")
        ->capture_default_str()
        ->check(between(0, 0x1p64, "a whole number of 0 or more"));
}

void addPopstarVariant(CLI::App& command, popstar::Variant& variant) {
    addChoice(command, "--origin", variant.origin, popstar::originNames,
              "For the popstar judge, where row 1 is (default top)");
    command
        .add_option("--min-group", variant.minGroup,
                    "For the popstar judge, the least group that goes")
        ->capture_default_str()
        ->check(between(1, 1e6, "a count of 1 or more"));
}

void Source::addOptions(CLI::App& command) {
    addChoice(command, "--from", reading.format, formatNames,
              "The input's format (default: told from its content)");
    addChoice(command, "--game", reading.game, gameNames, "The game of the levels read");
    addChoice(command, "--zero", reading.zero, zeroNames, "What 0 is in a grid");
    command.add_option("--level", levels, "Only these levels, such as 3,7-9")->type_name("LIST");
}

void Source::addFile(CLI::App& command, const std::string& name) {
    command.add_option(name, file, "Levels in any format, or - for standard input")->required();
    addOptions(command);
}

void Source::addShard(CLI::App& command) {
    command.add_option("--shard", shard, "Only every N-th level, from the I-th")->type_name("I/N");
}

Source::Loaded Source::load() const {
    return aboutFile(file, [&] {
        Import read = importFile(QString::fromStdString(file), reading);
        for (const QString& remark : read.remarks) {
            complain(shownName(file) + ": " + remark);
        }
        std::vector<int> indices =
            levelsNamedBy(levels ? QString::fromUtf8(levels->c_str()) : QString(),
                          static_cast<int>(read.pack.levels.size()));
        if (shard) {
            indices = shardOf(indices, QString::fromStdString(*shard));
        }
        return Loaded{std::move(read.pack), read.format, std::move(indices)};
    });
}

} // namespace popsmith
