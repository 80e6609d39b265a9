#include "solver/design/repair.h"

#include "model/level/patch.h"
#include "model/level/random.h"
#include "solver/design/in_parallel.h"
#include "solver/design/lint.h"
#include "solver/graph/gravity.h"
#include "solver/graph/validity.h"
#include "solver/search/allowance.h"

#include <map>

namespace popsmith {
namespace {

class Repairer {
public:
    Repairer(const Level& level, double seconds, const SolveObserver& observer)
        : level_(level), seconds_(seconds), observer_(observer), pieces_(piecesOn(level.board)),
          colours_(coloursIn(level.board.colourCounts())),
          // Enough to prove a small board, and to get a narrow beam through a large one.
          nodes_(std::clamp<std::int64_t>(10 * std::ssize(pieces_) * std::ssize(pieces_), 10'000,
                                          2'000'000)) {}

    std::vector<Level> run() {
        std::vector<Level> eased;
        until(0.2);
        easeGoal(eased);
        until(0.45);
        changeQueue(eased);
        std::vector<Level> repairs = repaint();
        std::ranges::move(eased, std::back_inserter(repairs));
        return repairs;
    }

private:
    static constexpr std::size_t mostOffered = 3;

    void until(double share) { deadline_ = share * seconds_; }
    bool isOutOfTime() const { return watch_.seconds() > deadline_ || observer_.wantsToStop(); }

    Solution solved(const Level& level, SolveGoal goal, std::int64_t effort) const {
        return solve(level, {.goal = goal, .nodes = effort * nodes_, .threads = 1},
                     {.isCancelled = [this] { return isOutOfTime(); }});
    }

    /// The level with a solution, if it has been shown to be winnable.
    std::optional<Level> verified(Level level, std::int64_t effort = 1) const {
        Solution win =
            findObstacles(level).empty() ? solved(level, SolveGoal::win, effort) : Solution{};
        level.solution = std::move(win.moves);
        return win.outcome ? std::optional(std::move(level)) : std::nullopt;
    }

    /// Tries `change(level, place)` for each place, and returns the first `wanted` that win.
    template <class Change>
    std::vector<Level> firstThatWin(std::size_t count, std::size_t wanted, Change change) const {
        std::map<std::size_t, Level> found;
        std::mutex mutex;
        const SolveObserver watcher{[this](const Progress&) {
                                        if (observer_.onProgress) {
                                            observer_.onProgress({watch_.seconds() / seconds_});
                                        }
                                    },
                                    [&] {
                                        const std::scoped_lock lock(mutex);
                                        return found.size() >= wanted || isOutOfTime();
                                    }};
        inParallel(count, watcher, [&](std::size_t place) {
            Level changed = level_;
            change(changed, place);
            if (std::optional<Level> winner =
                    changed != level_ ? verified(std::move(changed)) : std::nullopt) {
                const std::scoped_lock lock(mutex);
                if (std::ranges::none_of(found, [&](const auto& entry) {
                        return entry.second.board == winner->board &&
                               entry.second.rules == winner->rules;
                    })) {
                    found.emplace(place, std::move(*winner));
                }
            }
        });
        std::vector<Level> winners;
        for (auto& [place, winner] : found) {
            if (winners.size() < wanted) {
                winners.push_back(std::move(winner));
            }
        }
        return winners;
    }

    /// Adds the level if its solution really wins it.
    static void offer(Level level, const Line& line, std::vector<Level>& repairs) {
        level.solution = line;
        if (replay(level, line).value_or(Outcome{}).won) {
            repairs.push_back(std::move(level));
        }
    }

    void easeGoal(std::vector<Level>& repairs) const {
        const Goal goal = level_.rules.goal.value_or(Goal{});
        Level eased = level_;
        if (goal.moves) {
            eased.rules.goal = Goal{goal.clear, goal.score};
            const Solution best =
                solved(eased, goal.score ? SolveGoal::win : SolveGoal::fewest, 30);
            eased.rules.goal =
                Goal{goal.clear, goal.score, std::max(1, static_cast<int>(best.moves.size()))};
            offer(eased, best.moves, repairs);
        }
        if (goal.score) {
            eased.rules.goal = Goal{goal.needsClear(), {}, goal.moves};
            const Solution best = solved(eased, SolveGoal::best, 30);
            eased.rules.goal = Goal{goal.clear, best.outcome.value_or(Outcome{}).score, goal.moves};
            offer(eased, best.moves, repairs);
        }
        if (const int every = level_.rules.dropEvery.value_or(0);
            every > 0 && every < 1000 && level_.rules.game == Game::shoot) {
            std::ranges::move(firstThatWin(8, 1,
                                           [=](Level& level, std::size_t place) {
                                               level.rules.dropEvery =
                                                   every + 1 + static_cast<int>(place);
                                           }),
                              std::back_inserter(repairs));
        }
    }

    void changeQueue(std::vector<Level>& repairs) const {
        const std::size_t shots = level_.rules.queue.size();
        if (level_.rules.game != Game::shoot || shots == 0) {
            return;
        }
        // The last resort is worked out first, while there is time: the solver's own colours.
        Level dealt = level_;
        dealt.rules.queue.clear();
        const Solution free = solved(
            dealt, level_.rules.goal.value_or(Goal{}).score ? SolveGoal::win : SolveGoal::fewest,
            10);
        // Then one shot of another colour, or one more shot.
        std::vector<Level> found = firstThatWin(
            (2 * shots + 1) * colours_.size(), 1, [&](Level& level, std::size_t place) {
                const std::size_t shot = place / colours_.size();
                std::vector<Colour>& queue = level.rules.queue;
                if (shot >= shots) {
                    queue.emplace(queue.end() - static_cast<int>(shot - shots));
                }
                queue[shot < shots ? shot : 2 * shots - shot] = colours_[place % colours_.size()];
            });
        if (found.empty() && free.outcome) {
            dealt.rules.queue = level_.rules.queue;
            dealt.rules.queue.resize(std::max(shots, free.moves.size()));
            std::ranges::copy(coloursShotIn(free.moves), dealt.rules.queue.begin());
            offer(dealt, free.moves, found);
        }
        std::ranges::move(found, std::back_inserter(repairs));
    }

    std::vector<Level> repaint() {
        Patch changes;
        for (const Piece& piece : pieces_) {
            for (const Colour colour : colours_) {
                if (colour != piece.colour) {
                    changes.push_back({piece.cell, colour});
                }
            }
        }
        Random random(1);
        random.shuffle(std::span(changes));
        until(0.6);
        std::vector<Level> found =
            firstThatWin(changes.size(), mostOffered, [&](Level& level, std::size_t place) {
                put({changes[place]}, level.board);
            });
        until(0.85);
        if (found.empty()) {
            // Each change is paired with the next, then with the one after that, and so on.
            found = firstThatWin(
                changes.size() * (changes.size() / 2), mostOffered,
                [&](Level& level, std::size_t place) {
                    put({changes[place % changes.size()],
                         changes[(place + 1 + place / changes.size()) % changes.size()]},
                        level.board);
                });
        }
        until(1);
        return found.empty() && !changes.empty() ? climb(changes, random) : found;
    }

    /// The cells that the best try leaves, and its obstacles: 0 if the board can be cleared.
    std::size_t shortfallOf(Level level) const {
        const std::size_t obstacles = findObstacles(level).size();
        level.rules.statedScoring = Scoring{.endBonus = 1'000'000, .leftPenalty = 1};
        const std::optional<Outcome> best =
            obstacles > 0 ? std::nullopt : solved(level, SolveGoal::score, 1).outcome;
        return best ? best->left : pieces_.size() + 1 + obstacles;
    }

    /// Keeps each repaint that does no harm until the level is winnable, then takes back what it
    /// can.
    std::vector<Level> climb(const Patch& changes, Random& random) const {
        Level level = level_;
        std::optional<Level> winner;
        for (std::size_t shortfall = shortfallOf(level); !winner && !isOutOfTime();) {
            Level next = level;
            put({changes[random.below(changes.size())]}, next.board);
            if (const std::size_t after = shortfallOf(next); after <= shortfall) {
                level = std::move(next);
                shortfall = after;
                winner = after == 0 ? verified(level) : std::nullopt;
            }
        }
        if (!winner) {
            return {};
        }
        Level smallest = std::move(*winner);
        for (const Piece& piece : pieces_) {
            if (smallest.board[piece.cell] != piece.colour && !isOutOfTime()) {
                Level smaller = smallest;
                smaller.board[piece.cell] = piece.colour;
                smallest = verified(std::move(smaller)).value_or(smallest);
            }
        }
        return {smallest};
    }

    const Level& level_;
    double seconds_;
    const SolveObserver& observer_;
    Patch pieces_;
    std::vector<Colour> colours_;
    std::int64_t nodes_;
    Stopwatch watch_;
    double deadline_ = 0;
};

} // namespace

std::vector<Level> findRepairs(const Level& level, double seconds, const SolveObserver& observer) {
    if (findProblems(level).empty()) {
        return Repairer(level, seconds, observer).run();
    }
    Level tidy = level;
    tidy.board = atRest(level.board);
    tidy = withRoomToShoot(std::move(tidy));
    if (!findProblems(tidy).empty()) {
        return {};
    }
    const Solution win = solve(tidy, {.goal = SolveGoal::win, .seconds = seconds / 4}, observer);
    if (!win.outcome) {
        return Repairer(tidy, seconds * 3 / 4, observer).run();
    }
    tidy.solution = win.moves;
    return {tidy};
}

} // namespace popsmith
