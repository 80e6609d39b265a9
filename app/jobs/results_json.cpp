#include "app/jobs/results_json.h"

#include "app/jobs/wording.h"
#include "model/formats/move_json.h"
#include "model/formats/popsmith_format.h"

#include <QCryptographicHash>

#include <cmath>

namespace popsmith {
namespace {

Json problemsToJson(const std::vector<Problem>& problems) {
    Json list = Json::array();
    for (const Problem& problem : problems) {
        Json cells = Json::array();
        std::ranges::transform(problem.cells, std::back_inserter(cells), cellToJson);
        list.push_back({{"code", nameOf(problemNames, problem.code)},
                        {"severity", problem.isError() ? "error" : "warning"},
                        {"message", Wording::of(problem).toStdString()},
                        {"cells", std::move(cells)}});
    }
    return list;
}

double thousandths(double value) {
    return std::round(value * 1000) / 1000;
}

template <class Value>
Json orNull(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

Json botToJson(const BotRecord& bot) {
    Json byLimit = Json::array();
    for (const int wins : std::span(bot.winsByLimit).subspan(1)) {
        byLimit.push_back(thousandths(bot.rateOf(wins)));
    }
    const auto [low, high] = bot.interval();
    return {{"games", bot.games.size()},
            {"win_rate", thousandths(bot.rateOf(bot.wins()))},
            {"interval", {thousandths(low), thousandths(high)}},
            {"credit", thousandths(bot.credit)},
            {"scores", bot.spread()},
            {"win_rate_by_limit", std::move(byLimit)}};
}

} // namespace

std::string puzzleHashOf(const Level& level) {
    const auto text =
        QByteArray::fromStdString(jsonOnOneLine(levelToJson({level.board, level.rules})));
    return QCryptographicHash::hash(text, QCryptographicHash::Sha1).first(8).toHex().toStdString();
}

Json resultToJson(int index, const Level& level, const Solution& solution) {
    const std::optional<Outcome>& outcome = solution.outcome;
    Json object = {{"level", index + 1},
                   {"name", level.about.name},
                   {"status", nameOf(statusNames, solution.status)},
                   {"score", outcome ? Json(outcome->score) : Json()},
                   {"won", outcome && outcome->won},
                   {"cleared", outcome && outcome->cleared()},
                   {"left", outcome ? Json(outcome->left) : Json()},
                   {"moves", lineToJson(solution.moves)},
                   {"seconds", thousandths(solution.seconds)},
                   {"puzzle", puzzleHashOf(level)}};
    if (solution.bound) {
        object["bound"] = *solution.bound;
    }
    if (outcome && level.rules.dealsColours()) {
        object["needs_deal"] = true;
    }
    if (!solution.problems.empty()) {
        object["problems"] = problemsToJson(solution.problems);
    }
    return object;
}

Json resultToJson(int index, const Level& level, const Check& check) {
    Json object = {{"level", index + 1},
                   {"name", level.about.name},
                   {"verdict", nameOf(verdictNames, check.verdict)},
                   {"moves", lineToJson(check.moves)},
                   {"problems", problemsToJson(check.problems)},
                   {"puzzle", puzzleHashOf(level)}};
    if (check.verdict == Verdict::winnable && level.rules.dealsColours()) {
        object["needs_deal"] = true;
    }
    return object;
}

Json resultToJson(int index, const Level& level, const Analysis& analysis) {
    Json object = {{"level", index + 1},
                   {"name", level.about.name},
                   {"difficulty", nullptr},
                   {"puzzle", puzzleHashOf(level)}};
    if (!analysis.trial) {
        object["problems"] = problemsToJson(analysis.problems);
        return object;
    }
    object["difficulty"] = std::lround(analysis.trial->difficulty());
    for (const auto& [name, bot] : botNames) {
        object["bots"][std::string(name)] = botToJson(analysis.trial->bots[static_cast<int>(bot)]);
    }
    Json firstMoves = Json::array();
    for (const auto& [move, safety] : analysis.firstMoves) {
        firstMoves.emplace_back(lineToJson({move})[0])["safety"] = nameOf(safetyNames, safety);
    }
    object.update({{"best_score", orNull(analysis.bestScore)},
                   {"first_moves", std::move(firstMoves)},
                   {"suggested_moves", orNull(analysis.suggestedMoveLimit)},
                   {"suggested_stars", orNull(analysis.suggestedStars)}});
    return object;
}

} // namespace popsmith
