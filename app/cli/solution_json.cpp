#include "app/cli/solution_output.h"
#include "app/jobs/wording.h"
#include "model/formats/move_json.h"

#include <cmath>

namespace popsmith {
namespace {

Json problemToJson(const Problem& problem) {
    Json cells = Json::array();
    for (const Cell cell : problem.cells) {
        cells.push_back(cellToJson(cell));
    }
    return {{"code", nameOf(problemNames, problem.code)},
            {"severity", "error"},
            {"message", Wording::of(problem).toStdString()},
            {"cells", std::move(cells)}};
}

} // namespace

std::string asJson(const SolvedLevel& solved) {
    const Solution& solution = solved.solution;
    const std::optional<Outcome>& outcome = solution.outcome;
    Json object = {{"level", solved.number},
                   {"name", solved.level.about.name},
                   {"status", nameOf(statusNames, solution.status)},
                   {"score", outcome ? Json(outcome->score) : Json()},
                   {"won", outcome && outcome->won},
                   {"cleared", outcome && outcome->cleared()},
                   {"left", outcome ? Json(outcome->left) : Json()},
                   {"moves", lineToJson(solution.moves)},
                   {"seconds", std::round(solution.seconds * 1000) / 1000}};
    if (solution.bound) {
        object["bound"] = *solution.bound;
    }
    if (outcome && solved.level.rules.dealsColours()) {
        object["needs_deal"] = true;
    }
    for (const Problem& problem : solution.problems) {
        object["problems"].push_back(problemToJson(problem));
    }
    return object.dump() + '\n';
}

} // namespace popsmith
