#pragma once

#include "model/level/problem.h"
#include "solver/graph/referee.h"
#include "solver/search/kernel_choice.h"
#include "solver/search/objective.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace popsmith {

struct SolveOptions {
    SolveGoal goal = SolveGoal::best;
    /// Wall-clock time, with all threads.
    double seconds = 2;
    /// If set, the search ends after about this many nodes instead, and a seed repeats it exactly.
    std::optional<std::int64_t> nodes;
    /// 0 for every core.
    int threads = 0;
    std::uint64_t seed = 1;
    std::size_t memoryBytes = std::size_t{1} << 30U;
    Kernel kernel = bestKernel();
    /// The answer begins with these moves, and what is proved holds for lines that do.
    Line opening;
};

struct Progress {
    /// From 0 to 1.
    double fraction = 0;
    /// Of the best line so far; there is none while `moves` is 0.
    Score score = 0;
    int moves = 0;
};

/// How a caller follows and stops a search. Both are called from its threads.
struct SolveObserver {
    /// About ten times a second, one call at a time.
    std::function<void(const Progress&)> onProgress;
    /// Polled very often. Once it is true, `solve` returns the best line so far.
    std::function<bool()> isCancelled;

    bool wantsToStop() const { return isCancelled && isCancelled(); }
};

enum class Status : std::uint8_t { optimal, found, impossible, unknown, invalid };

inline constexpr Names<Status, 5> statusNames{{{"optimal", Status::optimal},
                                               {"found", Status::found},
                                               {"impossible", Status::impossible},
                                               {"unknown", Status::unknown},
                                               {"invalid", Status::invalid}}};

struct Solution {
    Status status = Status::unknown;
    Line moves;
    /// The referee's account of `moves`; there is one exactly when the search found an answer.
    std::optional<Outcome> outcome;
    /// For `found`: no line scores more, or for the fewest moves, no line is shorter.
    std::optional<Score> bound;
    std::vector<Problem> problems;
    double seconds = 0;
    std::int64_t nodes = 0;
};

/// Throws `InputError` if the opening has a move that is not legal.
Solution solve(const Level& level, const SolveOptions& options, const SolveObserver& observer = {});

} // namespace popsmith
