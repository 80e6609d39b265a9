#include "app/cli/options.h"
#include "app/cli/terminal.h"
#include "app/jobs/design_jobs.h"
#include "app/jobs/results_json.h"

#include <QXmlStreamWriter>
#include <fmt/core.h>

#include <iostream>

namespace popsmith {
namespace {

struct CheckedLevel {
    int index;
    std::string title;
    Check check;
};

/// A file that could not be read has its `error`, and no levels.
struct CheckedFile {
    std::string name;
    QString error;
    std::vector<CheckedLevel> levels;

    std::ptrdiff_t failures() const {
        return std::ranges::count_if(levels, [](const CheckedLevel& level) {
            return level.check.verdict != Verdict::winnable;
        });
    }
};

std::string problemLines(const Check& check) {
    std::string lines;
    for (const Problem& problem : check.problems) {
        lines += fmt::format("  {} {}: {}\n", problem.isError() ? "error" : "warning",
                             nameOf(problemNames, problem.code), printable(Wording::of(problem)));
    }
    return lines;
}

void printText(const CheckedFile& file) {
    const std::string name = printable(shownName(file.name));
    for (const auto& [index, title, check] : file.levels) {
        std::cout << fmt::format("{}: {}: {}\n{}", name, title, nameOf(verdictNames, check.verdict),
                                 problemLines(check));
    }
    std::cout << fmt::format("{}: {} of {} levels are winnable\n", name,
                             std::ssize(file.levels) - file.failures(), file.levels.size());
}

std::string asJunit(const std::vector<CheckedFile>& files) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    const auto open = [&](const char* element,
                          std::initializer_list<std::pair<const char*, std::string>> attributes) {
        xml.writeStartElement(element);
        for (const auto& [name, value] : attributes) {
            xml.writeAttribute(name, QString::fromStdString(value));
        }
    };
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    open("testsuites", {});
    for (const CheckedFile& file : files) {
        const std::string name = printable(shownName(file.name));
        const int errors = file.error.isEmpty() ? 0 : 1;
        open("testsuite", {{"name", name},
                           {"tests", std::to_string(file.levels.size() + errors)},
                           {"failures", std::to_string(file.failures())},
                           {"errors", std::to_string(errors)}});
        if (errors > 0) {
            open("testcase", {{"classname", name}, {"name", "reading"}});
            open("error", {{"message", printable(file.error)}});
            xml.writeEndElement();
            xml.writeEndElement();
        }
        for (const auto& [index, title, check] : file.levels) {
            open("testcase", {{"classname", name}, {"name", title}});
            if (check.verdict != Verdict::winnable) {
                open("failure", {{"message", std::string(nameOf(verdictNames, check.verdict))}});
            } else {
                open("system-out", {});
            }
            xml.writeCharacters(QString::fromStdString(problemLines(check)));
            xml.writeEndElement();
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

struct CheckArguments {
    std::vector<std::string> files;
    Source source;
    double seconds = SolveOptions().seconds;
    bool json = false;
    bool junit = false;

    CheckedFile check(const std::string& name) {
        source.file = name;
        CheckedFile file{name};
        const auto [pack, format, indices] = source.load();
        const auto checks = checkPack(pack, indices, seconds, ProgressLine("Checking").observer());
        for (std::size_t place = 0; const std::optional<Check>& result : checks) {
            if (const int index = indices[place++]; result) {
                file.levels.push_back({index, titleOf(index, pack.levels[index]), *result});
                if (json) {
                    Json line = {{"file", name}};
                    line.update(resultToJson(index, pack.levels[index], *result));
                    std::cout << line.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
                }
            }
        }
        if (!json && !junit) {
            printText(file);
        }
        return file;
    }

    ExitStatus run() {
        std::vector<CheckedFile> checked;
        ExitStatus status = ExitStatus::success;
        for (const std::string& name : files) {
            try {
                if (checked.emplace_back(check(name)).failures() > 0) {
                    status = std::max(status, ExitStatus::levelFailed);
                }
            } catch (const Complaint& complaint) {
                complain(complaint.text);
                checked.push_back({name, complaint.text});
                status = ExitStatus::badInput;
            }
            if (!std::cout.flush() || wasInterrupted()) {
                break;
            }
        }
        std::cout << (junit ? asJunit(checked) : "");
        return status;
    }
};

} // namespace

Runner checkCommand(CLI::App& command) {
    const auto given = std::make_shared<CheckArguments>();
    command.add_option("FILE", given->files, "Levels in any format, or - for standard input")
        ->required();
    given->source.addOptions(command);
    given->source.addShard(command);
    addTime(command, given->seconds, "The most time for each level");
    CLI::Option* json =
        command.add_flag("--json", given->json, "Print one JSON object for each level");
    command.add_flag("--junit", given->junit, "Print JUnit XML")->excludes(json);
    return [given] { return given->run(); };
}

} // namespace popsmith
