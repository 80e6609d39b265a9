#include "solver/search/search.h"

#include "model/level/random.h"
#include "solver/search/beam.h"
#include "solver/search/exact.h"
#include "solver/search/playout.h"
#include "solver/search/spaces.h"

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace popsmith {
namespace {

constexpr double roundGrowth = 5;
/// Shares of the whole effort: for all searches from part of the way along, and for each.
constexpr double polishShare = 0.15;
constexpr double polishSlice = 0.03;

/// Where along the best line those start.
constexpr float earliestCut = 0.15F;
constexpr float cutSpan = 0.55F;

/// A tactic, and how well its last run did.
struct Contestant {
    Tactic tactic;
    Merit merit = noMerit;
};

class Search {
public:
    Search(const Puzzle& puzzle, const SolveOptions& options, Scoreboard& scoreboard, int threads)
        : puzzle_(puzzle), options_(options), scoreboard_(scoreboard),
          currency_(options.nodes ? Currency::nodes : Currency::seconds),
          // A node budget is shared out in the same way on any machine.
          lanes_(options.nodes ? 2 : threads),
          exactSpace_(makePackedSpace(puzzle, puzzle.start.game.board(), {}, options.kernel)),
          packs_(exactSpace_ != nullptr) {
        for (const Tactic& tactic : tacticsFor(puzzle)) {
            contestants_.push_back({tactic});
        }
    }

    std::int64_t run() {
        playFirstGames();
        const double total = left();
        const bool polishes = puzzle_.objective.measure != Measure::nothing;
        const double forPolish = polishes ? total * polishShare : 0;
        const double growth = polishes ? roundGrowth : 2;

        // Rounds grow by a fixed factor, from one that is over in an instant.
        const double smallest = currency_ == Currency::nodes ? 2000 : 0.0003;
        double effort = (total - forPolish) * (1 - 1 / growth);
        int roundsLeft = 1;
        while (effort > smallest * growth) {
            effort /= growth;
            ++roundsLeft;
        }
        for (; roundsLeft > 1 && !isOver(); --roundsLeft) {
            wholeGames(std::min(effort, left()), roundsLeft);
            tryToProve(effort);
            effort *= growth;
        }
        if (!isOver()) {
            wholeGames(proofInReach_ ? left() / 4 : left() - forPolish, 1);
        }
        if (proofInReach_) {
            exact(left());
        }
        while (!isOver()) {
            if (scoreboard_.best().merit == noMerit || !polish(total * polishSlice)) {
                wholeGames(left(), 1);
            }
        }
        return nodes_;
    }

private:
    /// The effort left for each lane.
    double left() const {
        return options_.nodes ? static_cast<double>(*options_.nodes - nodes_) / lanes_
                              : scoreboard_.secondsLeft();
    }

    bool isOver() const { return scoreboard_.isProved() || left() <= 0 || scoreboard_.mustStop(); }

    Contestant& contestant(int index) { return contestants_[index % contestants_.size()]; }

    /// Does `count` runs side by side, that share `effort` in each lane: `work(index, run)`.
    template <class Work>
    void round(int count, double effort, Work work) {
        const Merit toBeat = scoreboard_.best().merit;
        const int turns = (count + lanes_ - 1) / lanes_;
        // Nodes add up over the lanes, and seconds do not.
        const double each = currency_ == Currency::nodes ? effort * lanes_ / count : effort / turns;
        runsAtOnce_ = std::min(count, lanes_);
        std::vector<std::int64_t> nodes(count);
        tbb::parallel_for(0, count, [&](int index) {
            const int number = runsBegun_ + index;
            Run run{puzzle_,
                    contestant(index).tactic,
                    scramble(options_.seed) + number,
                    {currency_, each},
                    toBeat,
                    [this] { return scoreboard_.mustStop(); },
                    [&](Finding finding) { scoreboard_.offer(std::move(finding), number); }};
            // Isolation keeps a thread that waits within one run from starting another.
            tbb::this_task_arena::isolate([&] { work(index, run); });
            nodes[index] = run.allowance.nodes() + 1;
        });
        runsBegun_ += count;
        nodes_ += std::reduce(nodes.begin(), nodes.end());
        scoreboard_.setNodesSpent(nodes_);
    }

    /// Gets an answer in hand before anything slower is tried.
    void playFirstGames() {
        const Stopwatch watch;
        if (!scoreboard_.isProved()) {
            round(lanes_, 0, [](int, Run& run) { runPlayout(run); });
        }
        // A replay takes no longer than the game took to find.
        scoreboard_.reserveSeconds(watch.seconds() + std::min(0.002, options_.seconds / 50));
    }

    /// Searches from the first move, with fewer tactics as the rounds get larger.
    void wholeGames(double effort, int roundsLeft) {
        const int tactics = static_cast<int>(contestants_.size());
        const int wanted = roundsLeft == 1 ? 2 : std::min<int>(tactics, roundsLeft * 2);
        // A lone tactic ends with one beam on all threads, which is twice as wide as two would be.
        const bool sharesOneBeam = packs_ && tactics == 1 && roundsLeft <= 2;
        const int count = sharesOneBeam ? 1 : (wanted + lanes_ - 1) / lanes_ * lanes_;

        std::vector<Merit> merits(count, noMerit);
        round(count, effort, [&](int index, Run& run) {
            const BeamResult result = beam(run, puzzle_.start);
            merits[index] = result.bestSeen;
            if (result.exhaustive) {
                scoreboard_.markProved();
            }
            while (!packs_ && !result.exhaustive && run.allowance.left() > 0 && !run.mustStop()) {
                run.seed = scramble(run.seed);
                merits[index] = std::max(merits[index], runPlayout(run));
            }
        });
        for (int index = 0; index < count; ++index) {
            contestant(index).merit = std::max(contestant(index).merit, merits[index]);
        }
        if (roundsLeft <= 2) {
            std::ranges::stable_sort(contestants_, std::greater(), &Contestant::merit);
        }
    }

    /// Glances at the exact search, and goes on with it while its end may be in reach.
    void tryToProve(double roundEffort) {
        constexpr double glanceShare = 0.03;
        constexpr double keenShare = 3;

        const double glance = roundEffort * glanceShare;
        const double done = exact(glance);

        // The table makes later parts of the tree far cheaper than the first.
        proofInReach_ = std::sqrt(done) * left() > glance;
        if (proofInReach_) {
            exact(roundEffort * keenShare);
        }
    }

    /// Returns the share of the game tree that is done.
    double exact(double effort) {
        if (!packs_ || isOver()) {
            return 0;
        }
        // Threads that share the table would make the nodes depend on timing.
        std::vector<double> shares(currency_ == Currency::nodes ? 1 : lanes_);
        round(static_cast<int>(shares.size()), std::min(effort, left()), [&](int index, Run& run) {
            shares[index] = runExact(run, *exactSpace_, table_);
            if (shares[index] == 1) {
                scoreboard_.markProved();
            }
        });
        return std::ranges::max(shares);
    }

    /// Searches again from part of the way along the best line; false if no search fits there.
    bool polish(double effort) {
        const Line best = scoreboard_.best().line;
        std::atomic<bool> searched = false;
        round(lanes_, std::min(effort, left()), [&](int, Run& run) {
            run.tactic = std::ranges::max_element(contestants_, {}, &Contestant::merit)->tactic;
            const float along = earliestCut + cutSpan * Random(run.seed).fraction();
            Opening opening = puzzle_.start;
            const auto rest = std::span(best).subspan(opening.moves.size());
            for (const Move& move :
                 rest.first(static_cast<std::size_t>(along * static_cast<float>(rest.size())))) {
                if (run.mustStop()) {
                    return;
                }
                opening.play(move);
            }
            beam(run, opening);
            if (run.allowance.nodes() > 0) {
                searched = true;
            }
        });
        return searched;
    }

    BeamResult beam(Run& run, const Opening& opening) const {
        const Board& board = opening.game.board();
        const std::size_t memory = (memory_ - table_.bytesHeld()) / runsAtOnce_;
        if (const auto space = makePackedSpace(puzzle_, board, run.tactic, options_.kernel)) {
            return runBeam(run, *space, opening, memory);
        }
        const auto space = makeRefereeSpace(puzzle_, board, opening.game.movesMade(), run.tactic);
        if (!space) {
            return {};
        }
        // Even the narrowest beam may not get through such a board, so it gets half the effort.
        Run brief = run;
        brief.mustStop = [&] {
            return brief.allowance.spent() > brief.allowance.total() / 2 || run.mustStop();
        };
        const BeamResult result = runBeam(brief, *space, opening, memory);
        run.allowance.addNodes(brief.allowance.nodes());
        return result;
    }

    const Puzzle& puzzle_;
    const SolveOptions& options_;
    Scoreboard& scoreboard_;
    Currency currency_;
    /// How many runs go side by side.
    int lanes_;
    std::unique_ptr<Space> exactSpace_;
    bool packs_;
    bool proofInReach_ = false;
    std::vector<Contestant> contestants_;
    /// The program and its libraries need some of the memory too.
    std::size_t memory_ =
        options_.memoryBytes - std::min<std::size_t>(options_.memoryBytes / 2, 24U << 20U);
    OutlookTable table_{memory_ / 4 * 3};
    int runsBegun_ = 0;
    int runsAtOnce_ = 1;
    std::int64_t nodes_ = 0;
};

} // namespace

std::int64_t search(const Puzzle& puzzle, const SolveOptions& options, Scoreboard& scoreboard) {
    const int cores = tbb::info::default_concurrency();
    const int threads = options.threads > 0 ? std::min(options.threads, cores) : cores;
    return tbb::task_arena(threads).execute(
        [&] { return Search(puzzle, options, scoreboard, threads).run(); });
}

} // namespace popsmith
