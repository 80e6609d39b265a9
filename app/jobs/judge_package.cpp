#include "app/jobs/judge_package.h"

#include "model/formats/files.h"
#include "model/formats/json_text.h"

#include <QHash>
#include <QRegularExpression>
#include <fmt/core.h>

namespace popsmith {
namespace {

QString asTex(const QString& text) {
    static const QHash<QChar, QString> words{{'\\', "backslash"}, {'^', "asciicircum"},
                                             {'~', "asciitilde"}, {'<', "less"},
                                             {'>', "greater"},    {'|', "bar"}};
    QString tex;
    for (const QChar character : text) {
        if (words.contains(character)) {
            tex += "\\text" + words[character] + "{}";
        } else {
            tex += QString("#$%&_{}").contains(character) ? QString('\\') + character : character;
        }
    }
    return tex;
}

/// One of the judge's own files, made whole and set for the variant.
QString fromTemplate(Judge judge, const char* name, const popstar::Variant& variant) {
    const auto load = [](const QString& path) {
        return QString::fromStdString(loadText(":/judges/" + path));
    };
    QString text = load(QString::fromUtf8(nameOf(judgeNames, judge)) + '/' + name);
    for (const QString header : {"strict_input.h", "columns.h"}) {
        text.replace("#include \"../" + header + "\"\n", load(header));
    }
    if (judge == Judge::popstar) {
        const bool fromTop = variant.origin == popstar::Origin::top;
        text.replace("minGroup = 2", QString("minGroup = %1").arg(variant.minGroup))
            .replace("@MIN_GROUP@", QString::number(variant.minGroup))
            .replace("AtTheTop = true", fromTop ? "AtTheTop = true" : "AtTheTop = false")
            .replace(QRegularExpression(R"(@([^@|]+)\|([^@|]+)@)"), fromTop ? "\\1" : "\\2");
    }
    return text;
}

} // namespace

std::vector<NamedFile> flatPackage(const std::vector<TestCase>& tests) {
    std::vector<NamedFile> files;
    for (int number = 1; const auto& [input, answer] : tests) {
        files.push_back({fmt::format("{}.in", number), input});
        files.push_back({fmt::format("{}.out", number++), answer});
    }
    return files;
}

std::vector<NamedFile> icpcPackage(Judge judge, const std::string& title,
                                   const std::vector<TestCase>& tests,
                                   const popstar::Variant& variant) {
    constexpr std::array<std::pair<const char*, const char*>, judgeNames.size()> ownTitles{
        {{"Hanging Bubbles", "悬挂的泡泡"},
         {"Popping Stars", "消灭星星"},
         {"The Greedy Robot", "贪心的机器人"}}};
    const auto& [english, chinese] = ownTitles[static_cast<int>(judge)];
    // Neither YAML nor TeX takes control characters.
    const QString given = QString::fromStdString(title)
                              .replace(QRegularExpression(R"([\p{Cc}\x{FFFE}\x{FFFF}])"), " ")
                              .simplified();
    const auto titled = [&](const char* name, const char* own) {
        return fromTemplate(judge, name, variant)
            .replace("@NAME@", asTex(given.isEmpty() ? own : given))
            .toStdString();
    };
    std::vector<NamedFile> files{
        {"problem.yaml",
         "name: " + Json(given.isEmpty() ? english : given.toStdString()).dump() + '\n'},
        {".timelimit", "2\n"},
        {"problem_statement/problem.en.tex", titled("problem.en.tex", english)},
        {"problem_statement/problem.zh.tex", titled("problem.zh.tex", chinese)},
        {"input_validators/validator.cpp",
         fromTemplate(judge, "validator.cpp", variant).toStdString()},
        {"submissions/accepted/solution.cpp",
         fromTemplate(judge, "solution.cpp", variant).toStdString()}};
    const std::size_t digits = std::to_string(tests.size() + 1).size();
    for (std::size_t number = 1; number <= tests.size() + 1; ++number) {
        const auto& [input, answer] = tests[std::max<std::size_t>(number, 2) - 2];
        const std::string stem =
            fmt::format("data/{}/{:0{}}", number == 1 ? "sample" : "secret", number, digits);
        files.push_back({stem + ".in", input});
        files.push_back({stem + ".ans", answer});
    }
    return files;
}

} // namespace popsmith
