#include "app/jobs/solve_job.h"

#include "solver/design/lint.h"
#include "solver/graph/validity.h"

namespace popsmith {

std::vector<Problem> problemsInPack(const Level& level, const Annotations& pack) {
    std::vector<Problem> problems = findUnknownKeys(pack);
    std::ranges::move(findProblems(level), std::back_inserter(problems));
    return problems;
}

Solution solveInPack(const Level& level, const Annotations& pack, const SolveOptions& options,
                     const SolveObserver& observer) {
    if (!pack.unknownKeys.empty()) {
        return {.status = Status::invalid, .problems = problemsInPack(level, pack)};
    }
    return solve(level, options, observer);
}

Check checkInPack(const Level& level, const Annotations& pack, const SolveOptions& options,
                  const SolveObserver& observer) {
    if (!pack.unknownKeys.empty()) {
        return {.verdict = Verdict::invalid, .problems = problemsInPack(level, pack)};
    }
    return checkLevel(level, options, observer);
}

Line lineToShow(const Level& level, const SolveObserver& observer) {
    if (level.solution && outcomeAsSolution(level, *level.solution)) {
        return spelledOut(level, *level.solution);
    }
    Solution solution;
    for (const SolveGoal goal : {SolveGoal::best, SolveGoal::score}) {
        if (!solution.outcome) {
            solution = solve({level.board, level.rules}, {.goal = goal, .nodes = 500'000},
                             {.isCancelled = observer.isCancelled});
        }
    }
    return solution.moves;
}

} // namespace popsmith
