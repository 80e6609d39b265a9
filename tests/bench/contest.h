#pragma once

#include "solver/search/solve.h"

#include <string>

namespace popsmith::bench {

/// What one solver made of one pack.
struct Tally {
    int boards = 0;
    Score total = 0;
    int cleared = 0;
    int proved = 0;
    int moves = 0;
    double seconds = 0;
    double slowest = 0;

    void add(const std::optional<Outcome>& outcome, double boardSeconds) {
        ++boards;
        seconds += boardSeconds;
        slowest = std::max(slowest, boardSeconds);
        if (outcome) {
            total += outcome->score;
            cleared += outcome->cleared() ? 1 : 0;
            moves += outcome->moves;
        }
    }
};

/// One row of the table: a pack, how we solve it, and how the peers do.
struct Contest {
    std::string name;
    Pack pack;
    SolveOptions options;
    /// sgbust's beam width; 0 if it does not take part.
    int sgbustWidth = 0;
    bool hasNrpa = false;
};

/// The standing contests, on the reference data in `folder` and on fresh random boards.
std::vector<Contest> standingContests(const std::string& folder, const SolveOptions& base);

// Each runs the peer's program on every board of the contest, and reads the score that it prints.
Tally runSgbust(const std::string& program, const Contest& contest);
Tally runNrpa(const std::string& program, const Contest& contest);

} // namespace popsmith::bench
