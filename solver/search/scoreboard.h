#pragma once

#include "solver/search/run.h"
#include "solver/search/solve.h"

#include <atomic>
#include <mutex>

namespace popsmith {

/// What the runs of one search share: the best line, whether it is proved, and when to stop.
/// All of it is safe across threads.
class Scoreboard {
public:
    /// `watch` has run since the solve began. All arguments must outlive this.
    Scoreboard(const Puzzle& puzzle, const SolveOptions& options, const SolveObserver& observer,
               const Stopwatch& watch);

    /// Of equal lines the lowest `runNumber` wins, whichever thread comes first.
    void offer(Finding finding, int runNumber);
    Finding best() const;

    /// No line has more merit than this, whatever the search goes on to find.
    Merit bestHope() const { return bestHope_; }
    /// No line beats the best one, or there is none.
    bool isProved() const { return proved_; }
    void markProved() { proved_ = true; }

    /// Ends the search this much early, to leave time for the referee's replay.
    void reserveSeconds(double seconds);
    double secondsLeft() const { return deadline_ - watch_.seconds(); }
    void setNodesSpent(std::int64_t nodes) { nodesSpent_ = nodes; }

    /// Also reports progress when that is due.
    bool mustStop();

private:
    const SolveOptions& options_;
    const SolveObserver& observer_;
    const Stopwatch& watch_;
    Merit bestHope_;

    mutable std::mutex mutex_;
    Finding best_;
    int bestRun_ = 0;
    std::atomic<bool> proved_;
    std::atomic<double> deadline_;
    std::atomic<double> nextReport_ = 0;
    std::atomic<std::int64_t> nodesSpent_ = 0;
};

} // namespace popsmith
