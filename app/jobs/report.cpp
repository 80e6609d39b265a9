#include "app/jobs/report.h"

#include "app/jobs/design_charts.h"
#include "app/jobs/design_jobs.h"
#include "app/jobs/labels.h"
#include "app/jobs/pictures.h"
#include "app/jobs/results_json.h"
#include "app/jobs/wording.h"
#include "model/formats/files.h"
#include "model/formats/move_json.h"
#include "model/formats/text_lines.h"
#include "solver/design/in_parallel.h"

namespace popsmith {
namespace {

QString escaped(const std::string& text) {
    return QString::fromStdString(text).toHtmlEscaped();
}

/// Each item is plain text.
QString htmlList(const QStringList& items, const QString& style) {
    QString list;
    for (const QString& item : items) {
        list += "<li>" + item.toHtmlEscaped() + "</li>";
    }
    return items.isEmpty() ? list : "<ul class=\"" + style + "\">" + list + "</ul>";
}

QString imageOf(const std::string& bytes, const char* type, const QString& label) {
    return QString(R"(<img alt="%1" src="data:image/%2;base64,%3">)")
        .arg(label, type, QByteArray::fromStdString(bytes).toBase64());
}

} // namespace

Report::Report(const Pack& pack, std::vector<int> indices)
    : pack_(pack), indices_(std::move(indices)), findings_(pack.levels.size()) {}

void Report::addResults(std::string_view lines) {
    forEachLine(lines, [&](std::string_view line, int number) {
        try {
            if (!trimmed(line).empty()) {
                add(parseJson(line));
            }
        } catch (const InputError& error) {
            throw InputError(error.fault(), {.line = number, .key = error.place().key},
                             error.arguments());
        }
    });
}

void Report::add(const Json& result) {
    JsonField root(result);
    const auto index = root.require("level").integer(1, std::ssize(findings_)) - 1;
    const Level& level = pack_.levels[index];
    Findings& findings = findings_[index];
    std::vector<UnknownKey> ignored;
    const Line moves = readLine(root, "moves", ignored).value_or(Line{});
    const std::optional<Outcome> outcome = moves.empty() ? std::nullopt : replay(level, moves);
    if (root.require("puzzle").text() != puzzleHashOf(level) || (!moves.empty() && !outcome)) {
        root.fail(Fault::resultOfAnotherPack);
    }
    // A line from `solve` is the better one to show.
    if (outcome && (findings.moves.empty() || root.find("status"))) {
        findings.moves = moves;
    }
    if (const auto verdict = root.find("verdict")) {
        findings.verdict = verdict->oneOf(verdictNames);
        findings.problems.clear();
        const JsonField problems = root.require("problems");
        for (std::size_t place = 0; place < problems.listSize(); ++place) {
            findings.problems << QString::fromStdString(
                problems.item(place).require("message").text());
        }
    }
    if (root.find("difficulty")) {
        addAnalysis(root, findings);
    }
}

void Report::addAnalysis(JsonField& result, Findings& findings) {
    findings.isAnalysed = true;
    if (result.require("difficulty").json().is_null()) {
        return;
    }
    findings.difficulty = static_cast<int>(result.require("difficulty").integer(0, 100));
    findings.figures.clear();
    JsonField bots = result.require("bots");
    for (const auto& [name, bot] : botNames) {
        const double rate =
            QString::fromStdString(jsonOnOneLine(bots.require(name).require("win_rate").json()))
                .toDouble();
        findings.figures << tr("%1 wins %2%").arg(Labels::of(bot)).arg(100 * rate);
    }
    if (const JsonField limit = result.require("suggested_moves"); !limit.json().is_null()) {
        findings.figures << tr("Suggested move limit: %1")
                                .arg(limit.integer(1, std::numeric_limits<int>::max()));
    }
}

void Report::complete(double seconds, const SolveObserver& observer) {
    const auto lacking = [&](auto has) {
        std::vector<int> indices = indices_;
        std::erase_if(indices, [&](int index) { return static_cast<bool>(findings_[index].*has); });
        return indices;
    };
    const std::vector<int> unchecked = lacking(&Findings::verdict);
    for (std::size_t place = 0;
         const std::optional<Check>& check :
         checkPack(pack_, unchecked, seconds, {.isCancelled = observer.isCancelled})) {
        if (const int index = unchecked[place++]; check) {
            add(resultToJson(index, pack_.levels[index], *check));
        }
    }
    analysePack(pack_, lacking(&Findings::isAnalysed), 1, observer,
                [this](int index, const Analysis& analysis) {
                    add(resultToJson(index, pack_.levels[index], analysis));
                });
}

QString Report::cardOf(int index) const {
    const Level& level = pack_.levels[index];
    const Findings& findings = findings_[index];
    const Verdict verdict = findings.verdict.value_or(Verdict::unknown);
    QString solution;
    if (const std::optional<Outcome> outcome =
            findings.moves.empty() ? std::nullopt : replay(level, findings.moves)) {
        const Playback playback(level, findings.moves);
        QStringList steps;
        for (int step = 0; step < playback.length(); ++step) {
            steps << Wording::step(playback, step).replace('\n', ':').simplified();
        }
        const QString caveat =
            level.rules.dealsColours() ? ' ' + tr("This needs the right deal.") : QString();
        solution = "<details><summary>" +
                   (Wording::of(*outcome, level.rules) + caveat).toHtmlEscaped() + "</summary>" +
                   htmlList(steps, "moves") + "</details>";
    }
    return QString(
               R"(<article id="level-%1"><figure>%2</figure><h2>%1. %3</h2><p><b class="%4">%5</b> %6</p>%7<p class="notes">%8</p>%9</article>)"
               "\n")
        .arg(QString::number(index + 1),
             imageOf(pictureOf(level.board, 240).png(), "png", Labels::shapeOf(level)),
             escaped(level.about.name), QString::fromUtf8(nameOf(verdictNames, verdict)),
             Labels::of(verdict),
             findings.difficulty ? tr("Bot difficulty %1").arg(*findings.difficulty) : QString(),
             htmlList(findings.problems, "problems") +
                 htmlList(QStringList{Labels::shapeOf(level)} + findings.figures, "figures"),
             escaped(level.about.notes), solution);
}

std::string Report::html(const QString& fallbackTitle) const {
    std::vector<std::optional<int>> difficulties;
    std::ranges::transform(findings_, std::back_inserter(difficulties), &Findings::difficulty);
    const QRect area(0, 0, 900, 240);
    const Picture curve{area.size(), [&](QPainter& painter, qreal) {
                            DesignCharts::curve(difficulties).paint(painter, area, Qt::black);
                        }};
    QString summary;
    for (const auto& [name, verdict] : verdictNames) {
        if (const auto count = std::ranges::count(
                indices_, verdict, [&](int index) { return findings_[index].verdict; });
            count > 0) {
            summary +=
                QString(R"(<b class="%1">%2: %3</b> )")
                    .arg(QString::fromUtf8(name), Labels::of(verdict), QString::number(count));
        }
    }
    QStringList cards(std::ssize(indices_));
    inParallel(indices_.size(), {}, [&, card = cards.data()](std::size_t place) {
        card[place] = cardOf(indices_[place]);
    });
    return QString::fromStdString(loadText(":/report.html"))
        .arg(pack_.about.name.empty() ? fallbackTitle.toHtmlEscaped() : escaped(pack_.about.name),
             summary, imageOf(curve.svg(), "svg+xml", tr("The pack's difficulty curve")),
             tr("Bot difficulty comes from how well three bots play each level. It is not "
                "calibrated on people."),
             cards.join(QString()))
        .toStdString();
}

} // namespace popsmith
