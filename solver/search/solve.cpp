#include "solver/search/solve.h"

#include "model/level/input_error.h"
#include "solver/graph/validity.h"
#include "solver/search/search.h"

#include <algorithm>
#include <stdexcept>

namespace popsmith {

namespace {

Opening openingOf(const Level& level, const Line& moves) {
    Opening opening{{}, Referee(level)};
    for (const Move& move : moves) {
        if (!opening.play(move)) {
            throw InputError(Fault::illegalOpening, {}, {std::to_string(opening.moves.size() + 1)});
        }
    }
    return opening;
}

/// Posts a line that has been played, if it is a whole game and an answer.
void offer(const Puzzle& puzzle, const Opening& played, Scoreboard& scoreboard) {
    const Outcome outcome = played.game.outcome();
    const Merit merit = puzzle.objective.meritOf(outcome.score, outcome.moves, outcome.cleared());
    if (played.game.isOver() && !outcome.lost && merit != noMerit) {
        scoreboard.offer({played.moves, outcome.score, merit}, 0);
    }
}

/// The search then only has to improve on it. One that an edit has broken is passed over.
void offerStoredSolution(const Puzzle& puzzle, const Line& stored, Scoreboard& scoreboard) {
    Opening played{{}, Referee(puzzle.level)};
    const bool isLegal = std::ranges::all_of(
        stored, [&](const Move& move) { return played.play(move).has_value(); });
    if (isLegal &&
        std::ranges::mismatch(puzzle.start.moves, played.moves).in1 == puzzle.start.moves.end()) {
        offer(puzzle, played, scoreboard);
    }
}

/// The scoreboard's line, once the referee has replayed it.
Solution solutionOf(const Puzzle& puzzle, const Scoreboard& scoreboard) {
    Finding best = scoreboard.best();
    if (best.merit == noMerit) {
        return {scoreboard.isProved() ? Status::impossible : Status::unknown};
    }
    const std::optional<Outcome> outcome = replay(puzzle.level, best.line);
    if (!outcome || outcome->lost || outcome->score != best.score ||
        puzzle.objective.meritOf(outcome->score, outcome->moves, outcome->cleared()) !=
            best.merit) {
        throw std::logic_error("the referee rejected the solver's line");
    }
    Solution solution{scoreboard.isProved() ? Status::optimal : Status::found, std::move(best.line),
                      outcome};
    if (const Merit hope = scoreboard.bestHope();
        !scoreboard.isProved() && hope < Outlook::unbounded / 2) {
        solution.bound = puzzle.objective.measure == Measure::moves ? -hope : hope;
    }
    return solution;
}

} // namespace

Solution solve(const Level& level, const SolveOptions& options, const SolveObserver& observer) {
    const Stopwatch watch;
    Solution solution{.status = Status::invalid, .problems = findProblems(level)};
    if (solution.problems.empty()) {
        const Puzzle puzzle{level, Objective::of(options.goal, level.rules),
                            openingOf(level, options.opening)};
        Scoreboard scoreboard(puzzle, options, observer, watch);
        if (level.solution) {
            offerStoredSolution(puzzle, *level.solution, scoreboard);
        }
        if (puzzle.start.game.isHalted()) {
            offer(puzzle, puzzle.start, scoreboard);
            scoreboard.markProved();
        }
        const std::int64_t nodes = search(puzzle, options, scoreboard);
        solution = solutionOf(puzzle, scoreboard);
        solution.nodes = nodes;
    }
    solution.seconds = watch.seconds();
    return solution;
}

} // namespace popsmith
