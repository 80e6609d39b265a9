#pragma once

#include "solver/search/solve.h"

namespace popsmith {

struct GenerateOptions {
    /// The size, the rules, and any cells that are already painted.
    Level base;
    /// The cells to fill, in reading order; with none, all that the game allows.
    std::vector<Cell> region;
    int colours = 4;
    int count = 1;
    std::optional<int> difficulty;
    bool symmetric = false;
    std::uint64_t seed = 1;
};

/// How far a level's difficulty may be from the one asked for.
inline constexpr int difficultyTolerance = 10;

/// Makes distinct levels whose goal is a cleared board, each with a solution, and for `shoot` a
/// queue. The same options give the same levels. After a cancel it returns those that are done.
/// Throws `InputError` if such levels cannot be found.
std::vector<Level> generate(const GenerateOptions& options, const SolveObserver& observer = {});

} // namespace popsmith
