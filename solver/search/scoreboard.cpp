#include "solver/search/scoreboard.h"

#include "solver/search/spaces.h"

#include <algorithm>

namespace popsmith {
namespace {

Merit bestHopeAtStart(const Puzzle& puzzle, Kernel kernel) {
    const Referee& game = puzzle.start.game;
    Outlook outlook = puzzle.bounds.of(game.board(), game.movesMade());
    // A packed board knows a little more.
    if (const auto space = makePackedSpace(puzzle, game.board(), {}, kernel)) {
        std::vector<Word> position(space->wordsPerPosition());
        space->pack(game.board(), position.data());
        outlook = space->survey(position.data(), game.movesMade()).outlook;
    }
    return puzzle.bestHope(game.points(), game.movesMade(), outlook);
}

} // namespace

Scoreboard::Scoreboard(const Puzzle& puzzle, const SolveOptions& options,
                       const SolveObserver& observer, const Stopwatch& watch)
    : options_(options), observer_(observer), watch_(watch),
      bestHope_(bestHopeAtStart(puzzle, options.kernel)), proved_(bestHope_ == noMerit),
      deadline_(options.seconds) {}

void Scoreboard::offer(Finding finding, int runNumber) {
    const std::scoped_lock lock(mutex_);
    if (finding.merit > best_.merit || (finding.merit == best_.merit && runNumber < bestRun_)) {
        best_ = std::move(finding);
        bestRun_ = runNumber;
    }
    if (best_.merit >= bestHope_) {
        markProved();
    }
}

Finding Scoreboard::best() const {
    const std::scoped_lock lock(mutex_);
    return best_;
}

void Scoreboard::reserveSeconds(double seconds) {
    deadline_ = options_.seconds - seconds;
}

bool Scoreboard::mustStop() {
    constexpr double reportInterval = 0.1;
    const double now = watch_.seconds();
    if (double due = nextReport_; observer_.onProgress && now >= due &&
                                  nextReport_.compare_exchange_strong(due, now + reportInterval)) {
        const double fraction =
            options_.nodes ? static_cast<double>(nodesSpent_) / static_cast<double>(*options_.nodes)
                           : now / options_.seconds;
        const std::scoped_lock lock(mutex_);
        observer_.onProgress(
            {std::min(fraction, 1.0), best_.score, static_cast<int>(best_.line.size())});
    }
    if (observer_.wantsToStop()) {
        return true;
    }
    // On a node budget no run may cut another short, or the answer would depend on timing.
    return !options_.nodes && (proved_ || now >= deadline_);
}

} // namespace popsmith
