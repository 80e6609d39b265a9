#include "solver/design/check.h"

#include "solver/design/lint.h"
#include "solver/graph/validity.h"

namespace popsmith {
namespace {

/// For a level that is proved impossible: it is the target's fault if the rest can be met.
Problem causeOfFailure(const Level& level, SolveOptions options, const SolveObserver& observer) {
    if (level.rules.goal && level.rules.goal->score) {
        Level eased = level;
        eased.rules.goal = Goal{level.rules.goal->needsClear(), {}, level.rules.goal->moves};
        options.goal = SolveGoal::best;
        const Solution best = solve(eased, options, observer);
        if (best.outcome) {
            const Score most =
                best.status == Status::optimal ? best.outcome->score : *level.rules.goal->score - 1;
            return {.code = ProblemCode::targetTooHigh, .subject = std::to_string(most)};
        }
    }
    return {ProblemCode::unwinnable};
}

Check searchForAWin(const Level& level, SolveOptions options, const SolveObserver& observer) {
    if (std::vector<Problem> obstacles = findObstacles(level); !obstacles.empty()) {
        return {Verdict::impossible, {}, std::move(obstacles)};
    }
    options.goal = SolveGoal::win;
    Solution solution = solve(level, options, observer);
    if (solution.status == Status::impossible) {
        options.seconds = std::max(options.seconds - solution.seconds, 0.001);
        return {Verdict::impossible, {}, {causeOfFailure(level, options, observer)}};
    }
    return {solution.outcome ? Verdict::winnable : Verdict::unknown, std::move(solution.moves)};
}

} // namespace

Check checkLevel(const Level& level, SolveOptions options, const SolveObserver& observer) {
    if (std::vector<Problem> problems = findProblems(level); !problems.empty()) {
        return {Verdict::invalid, {}, std::move(problems)};
    }
    const Line stored = level.solution.value_or(Line{});
    const std::optional<Outcome> outcome =
        level.solution ? outcomeAsSolution(level, stored) : std::nullopt;
    Check check = outcome && outcome->won ? Check{Verdict::winnable, spelledOut(level, stored)}
                                          : searchForAWin(level, std::move(options), observer);
    if (level.solution && !outcome) {
        check.problems.push_back({ProblemCode::staleSolution});
    }
    const Rules& rules = level.rules;
    if (check.verdict == Verdict::winnable && rules.dealsColours() &&
        (rules.moveLimit() || rules.dropEvery)) {
        check.problems.push_back({ProblemCode::needsDeal});
    }
    return check;
}

} // namespace popsmith
