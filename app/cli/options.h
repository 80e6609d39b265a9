#pragma once

#include "app/cli/commands.h"
#include "app/jobs/import_job.h"

namespace popsmith {

// Arguments that several commands share. Each writes to a variable that must outlive the parse.

/// An option whose value is one of `names`; `value` may be an optional.
template <class Target, class Value, std::size_t size>
CLI::Option* addChoice(CLI::App& app, const std::string& flag, Target& value,
                       const Names<Value, size>& names, const std::string& help) {
    const auto choose = [&value, &names, flag](const std::string& name) {
        const std::optional<Value> chosen = valueNamed(names, name);
        if (!chosen) {
            throw CLI::ValidationError(flag, "\"" + name + "\" is not one of " + listOf(names));
        }
        value = *chosen; // NOLINT(bugprone-optional-value-conversion): not every target is one.
    };
    return app.add_option_function<std::string>(flag, choose, help + ": " + listOf(names))
        ->type_name("NAME");
}

/// Unlike CLI11's own range check, this also refuses "nan", and a minus sign on a seed.
CLI::Validator between(double least, double most, const std::string& expected);

CLI::Option* addTime(CLI::App& command, double& seconds, const std::string& help);
void addSeed(CLI::App& command, std::uint64_t& seed);
void addPopstarVariant(CLI::App& command, popstar::Variant& variant);

/// Levels that a command reads, and which of them it works on.
struct Source {
    std::string file;
    ReadOptions reading;
    std::optional<std::string> levels;
    std::optional<std::string> shard;

    /// `--from`, `--game`, `--zero` and `--level`.
    void addOptions(CLI::App& command);
    /// Those, and the file itself as the next positional argument.
    void addFile(CLI::App& command, const std::string& name = "FILE");
    void addShard(CLI::App& command);

    struct Loaded {
        Pack pack;
        Format format;
        std::vector<int> indices;
    };
    /// Throws `Complaint`.
    Loaded load() const;
};

} // namespace popsmith
