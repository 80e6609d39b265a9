#pragma once

#include "solver/search/solve.h"

namespace popsmith {

enum class Verdict : std::uint8_t { winnable, impossible, unknown, invalid };

inline constexpr Names<Verdict, 4> verdictNames{{{"winnable", Verdict::winnable},
                                                 {"impossible", Verdict::impossible},
                                                 {"unknown", Verdict::unknown},
                                                 {"invalid", Verdict::invalid}}};

struct Check {
    Verdict verdict = Verdict::unknown;
    /// For `winnable`, a line that wins.
    Line moves;
    std::vector<Problem> problems;

    bool has(ProblemCode code) const {
        return std::ranges::count(problems, code, &Problem::code) > 0;
    }
};

/// Settles whether a level can be won, and why not. The options' goal does not matter.
Check checkLevel(const Level& level, SolveOptions options, const SolveObserver& observer = {});

} // namespace popsmith
