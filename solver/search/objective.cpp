#include "solver/search/objective.h"

namespace popsmith {

Objective Objective::of(SolveGoal goal, const Rules& rules) {
    const Objective fewest{Measure::moves, true};
    const Objective score = rules.isEndless() ? fewest : Objective{};
    const Goal wanted = rules.goal.value_or(Goal{});
    Objective win{Measure::nothing, wanted.needsClear(), wanted.score.value_or(score.minScore)};
    switch (goal) {
    case SolveGoal::score: return score;
    case SolveGoal::clear: return {Measure::nothing, true};
    case SolveGoal::fewest: return fewest;
    case SolveGoal::win: return win;
    case SolveGoal::best: break;
    }
    win.measure = score.measure;
    return rules.goal ? win : score;
}

} // namespace popsmith
