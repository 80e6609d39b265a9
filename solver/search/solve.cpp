#include "solver/search/solve.h"

#include "solver/graph/validity.h"
#include "solver/search/search.h"

#include <stdexcept>

namespace popsmith {

Solution solve(const Level& level, const SolveOptions& options, const SolveObserver& observer) {
    const Stopwatch watch;
    const Objective objective = Objective::of(options.goal, level.rules);
    Solution solution{.status = Status::invalid, .problems = findProblems(level)};
    if (solution.problems.empty()) {
        const Puzzle puzzle{level, objective};
        Scoreboard scoreboard(puzzle, options, observer, watch);
        solution.nodes = search(puzzle, options, scoreboard);
        Finding best = scoreboard.best();
        if (best.merit == noMerit) {
            solution.status = scoreboard.isProved() ? Status::impossible : Status::unknown;
        } else {
            const std::optional<Outcome> outcome = replay(level, best.line);
            if (!outcome || outcome->lost || outcome->score != best.score ||
                objective.meritOf(outcome->score, outcome->moves, outcome->cleared()) !=
                    best.merit) {
                throw std::logic_error("the referee rejected the solver's line");
            }
            solution.status = scoreboard.isProved() ? Status::optimal : Status::found;
            solution.moves = std::move(best.line);
            solution.outcome = outcome;
        }
    }
    solution.seconds = watch.seconds();
    return solution;
}

} // namespace popsmith
