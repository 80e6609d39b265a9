#include "solver/search/solve.h"

#include "solver/graph/validity.h"
#include "solver/search/search.h"

#include <stdexcept>

namespace popsmith {

namespace {

/// The search then only has to improve on it. One that an edit has broken is passed over.
void offerStoredSolution(const Puzzle& puzzle, Scoreboard& scoreboard) {
    if (!puzzle.level.solution) {
        return;
    }
    // A stored shot may leave out its colour or angle, and an answer states both.
    Referee referee(puzzle.level);
    Line line;
    for (const Move& move : *puzzle.level.solution) {
        line.push_back(referee.spelledOut(move));
        if (!referee.play(line.back())) {
            return;
        }
    }
    const Outcome outcome = referee.outcome();
    const Merit merit = puzzle.objective.meritOf(outcome.score, outcome.moves, outcome.cleared());
    if (referee.isOver() && !outcome.lost && merit != noMerit) {
        scoreboard.offer({std::move(line), outcome.score, merit}, 0);
    }
}

} // namespace

Solution solve(const Level& level, const SolveOptions& options, const SolveObserver& observer) {
    const Stopwatch watch;
    const Objective objective = Objective::of(options.goal, level.rules);
    Solution solution{.status = Status::invalid, .problems = findProblems(level)};
    if (solution.problems.empty()) {
        const Puzzle puzzle{level, objective};
        Scoreboard scoreboard(puzzle, options, observer, watch);
        offerStoredSolution(puzzle, scoreboard);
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
