#pragma once

#include "model/level/rules.h"

#include <cstdint>
#include <limits>

namespace popsmith {

enum class SolveGoal : std::uint8_t { best, score, clear, fewest, win };

inline constexpr Names<SolveGoal, 5> solveGoalNames{{{"best", SolveGoal::best},
                                                     {"score", SolveGoal::score},
                                                     {"clear", SolveGoal::clear},
                                                     {"fewest", SolveGoal::fewest},
                                                     {"win", SolveGoal::win}}};

/// What makes one acceptable line better than another.
enum class Measure : std::uint8_t { score, moves, nothing };

/// How good a line is under a `Measure`; more is better.
using Merit = std::int64_t;
inline constexpr Merit noMerit = std::numeric_limits<Merit>::min();

/// A solve goal, as it applies to one level.
struct Objective {
    Measure measure = Measure::score;
    bool mustClear = false;
    Score minScore = std::numeric_limits<Score>::min();

    static Objective of(SolveGoal goal, const Rules& rules);

    bool heedsScore() const {
        return measure == Measure::score || minScore != std::numeric_limits<Score>::min();
    }

    /// `noMerit` for a game that is no answer.
    Merit meritOf(Score score, int moves, bool cleared) const {
        if (score < minScore || (mustClear && !cleared)) {
            return noMerit;
        }
        if (measure == Measure::score) {
            return score;
        }
        return measure == Measure::moves ? -moves : 0;
    }
};

} // namespace popsmith
