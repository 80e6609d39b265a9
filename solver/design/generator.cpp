#include "solver/design/generator.h"

#include "model/level/input_error.h"
#include "solver/design/difficulty.h"
#include "solver/design/duplicates.h"
#include "solver/design/in_parallel.h"
#include "solver/design/sketch.h"
#include "solver/graph/validity.h"

#include <cmath>
#include <unordered_set>

namespace popsmith {
namespace {

struct Graded {
    Level level;
    double difficulty = 0;
};

/// The search for one level. It steers the sketch's ease by how each try turns out, and varies
/// the best level so far.
class Quest {
public:
    Quest(const Sketch& sketch, std::uint64_t seed, const SolveObserver& observer)
        : sketch_(sketch), random_(seed), observer_{.isCancelled = observer.isCancelled} {}

    std::optional<Graded> any() {
        for (int attempt = 0; attempt < mostAttempts && !observer_.wantsToStop(); ++attempt) {
            const double ease = std::min(1.0, 0.15 + attempt / 40.0);
            if (std::optional<Level> level = completed(sketch_.draw(ease, random_), std::nullopt)) {
                return Graded{std::move(*level)};
            }
        }
        return std::nullopt;
    }

    /// The nearest that was found; its difficulty is the one that `difficultyOf` gives.
    std::optional<Graded> nearest(double target) {
        const auto missOf = [=](const std::optional<Graded>& candidate) {
            return candidate ? std::abs(candidate->difficulty - target) : 1000;
        };
        std::optional<Graded> best;
        double ease = (60 - target) / 60;
        for (int attempt = 0; attempt < mostAttempts && !observer_.wantsToStop(); ++attempt) {
            const bool varies = best && attempt > 12 && attempt % 4 != 0;
            const double tried = std::clamp(ease + 0.3 * (random_.fraction() - 0.5), -1.0, 1.0);
            std::optional<Graded> next =
                graded(completed(varies ? sketch_.varied(best->level.board, random_)
                                        : sketch_.draw(tried, random_),
                                 tried),
                       0.04);
            if (!varies) {
                ease =
                    std::clamp(ease + (next ? (next->difficulty - target) / 150 : 0.06), -1.0, 1.0);
            }
            // The longer it takes, the less is asked.
            const double nearEnough = std::min(4 + attempt / 5.0, difficultyTolerance - 2.0);
            if (next && missOf(next) < nearEnough) {
                next = graded(std::move(next->level), 1);
                if (missOf(next) < nearEnough + 1) {
                    return next;
                }
            }
            if (missOf(next) < missOf(best)) {
                best = std::move(next);
            }
        }
        return best ? graded(std::move(best->level), 1) : best;
    }

private:
    static constexpr int mostAttempts = 120;

    std::optional<Graded> graded(std::optional<Level> level, double effort) const {
        const std::optional<BotTrial> trial =
            level ? runBots(*level, 1, effort, observer_) : std::nullopt;
        return level && trial ? std::optional(Graded{std::move(*level), trial->difficulty()})
                              : std::nullopt;
    }

    /// The board as a level with a solution. With an `ease`, its limit or queue is as tight as
    /// that.
    std::optional<Level> completed(Board board, std::optional<double> ease) {
        Level level{std::move(board), sketch_.rules()};
        if (!sketch_.usesAllColours(level.board) || !findProblems(level).empty()) {
            return std::nullopt;
        }
        const Game game = level.rules.game;
        level.solution = game == Game::shoot ? dealtWin(level, ease.value_or(0.3)) : std::nullopt;
        if (!level.solution) {
            const std::int64_t cells = level.board.filledCount();
            Solution found =
                solve(level,
                      {.goal = game == Game::collapse ? SolveGoal::clear : SolveGoal::fewest,
                       .nodes = std::max<std::int64_t>(30'000, 12 * cells * cells),
                       .threads = 1,
                       .seed = random_.next()},
                      observer_);
            if (!found.outcome) {
                return std::nullopt;
            }
            level.solution = std::move(found.moves);
        }
        const Line& line = *level.solution;
        if (game == Game::shoot) {
            level.rules.queue = queueFor(line, level.board, ease.value_or(0.3));
            if (ease.value_or(0) < 0) {
                scrambleQueue(level);
            }
        } else if (game == Game::tap && ease) {
            // Any order of taps clears such a board, so only a limit can make it hard.
            level.rules.goal = Goal{true,
                                    {},
                                    static_cast<int>(static_cast<double>(line.size()) *
                                                     (1 + 1.5 * std::max(0.0, *ease)))};
        }
        return level;
    }

    /// The shortest of a few games that a bot won. The simpler the bot, the easier its queue.
    std::optional<Line> dealtWin(const Level& level, double ease) {
        const Arena arena(level);
        std::optional<Line> shortest;
        std::vector<Turn> game;
        for (int games = 0; ease > 0 && games < 12; ++games) {
            arena.play(ease > 0.5 && games % 4 != 3 ? Bot::greedy : Bot::lookahead, random_, game);
            if (game.back().left == 0 && (!shortest || game.size() <= shortest->size())) {
                Line& line = shortest.emplace();
                for (const Turn& turn : std::span(game).subspan(1)) {
                    line.push_back(turn.move.expanded());
                }
            }
        }
        return shortest;
    }

    /// The solver's own order is one that a good bot finds too. Another that still wins is harder.
    void scrambleQueue(Level& level) {
        for (int attempt = 0; attempt < 3; ++attempt) {
            Level other{level.board, level.rules};
            random_.shuffle(std::span(other.rules.queue).first((other.rules.queue.size() + 1) / 2));
            Solution win =
                solve(other, {.goal = SolveGoal::win, .nodes = 40'000, .threads = 1}, observer_);
            if (win.outcome && other.rules != level.rules) {
                other.solution = std::move(win.moves);
                level = std::move(other);
                return;
            }
        }
    }

    /// The line's colours, and some shots to spare.
    std::vector<Colour> queueFor(const Line& line, const Board& board, double ease) {
        std::vector<Colour> queue = coloursShotIn(line);
        const std::vector<Colour> colours = coloursIn(board.colourCounts());
        for (auto spare = static_cast<int>(ease * static_cast<double>(line.size())); spare > 0;
             --spare) {
            queue.push_back(colours[random_.below(colours.size())]);
        }
        return queue;
    }

    const Sketch& sketch_;
    Random random_;
    SolveObserver observer_;
};

[[noreturn]] void explainFailure(const Sketch& sketch, const GenerateOptions& options,
                                 const SolveObserver& observer) {
    std::array<std::optional<Graded>, 2> ends;
    inParallel(options.difficulty ? ends.size() : 0, {}, [&](std::size_t end) {
        ends[end] = Quest(sketch, options.seed, observer).nearest(end == 0 ? 0 : 100);
    });
    const auto& [easiest, hardest] = ends;
    if (!easiest || !hardest) {
        throw InputError(Fault::noLevelFound);
    }
    throw InputError(Fault::difficultyOutOfReach, {},
                     {std::to_string(std::lround(easiest->difficulty)),
                      std::to_string(std::lround(hardest->difficulty))});
}

/// The levels made so far, and how the search for more is going.
struct Crop {
    std::vector<Level> levels;
    std::unordered_set<std::string> seen;
    int failures = 0;

    void add(std::optional<Graded> made, std::optional<int> difficulty) {
        // A twin is cheap to replace, and a failed search is not.
        if (!made ||
            (difficulty && std::abs(made->difficulty - *difficulty) > difficultyTolerance)) {
            failures += 25;
        } else if (seen.insert(fingerprintOf(made->level)).second) {
            levels.push_back(std::move(made->level));
            failures = 0;
        } else {
            ++failures;
        }
    }
    bool isHopeless() const { return failures >= (levels.empty() ? 100 : 400); }
};

} // namespace

std::vector<Level> generate(const GenerateOptions& options, const SolveObserver& observer) {
    const Sketch sketch(options.base, options.region, options.colours, options.symmetric);
    if (Random random(1); !Arena({sketch.draw(0, random), sketch.rules()}).isOpen()) {
        throw InputError(Fault::tooLargeForBots);
    }
    Crop crop;
    for (std::uint64_t quests = 0;
         std::ssize(crop.levels) < options.count && !observer.wantsToStop();) {
        const std::size_t made = crop.levels.size();
        if (crop.isHopeless()) {
            if (made == 0) {
                explainFailure(sketch, options, observer);
            }
            throw InputError(Fault::tooFewLevelsFound, {}, {std::to_string(made)});
        }
        // Rounds are small at first, so that a hopeless wish fails soon.
        std::vector<std::optional<Graded>> round(
            std::min({options.count - made, made + 2, std::size_t{64}}));
        inParallel(round.size(), {.isCancelled = observer.isCancelled}, [&](std::size_t place) {
            Quest quest(sketch, scramble(options.seed) + quests + place, observer);
            round[place] = options.difficulty ? quest.nearest(*options.difficulty) : quest.any();
        });
        quests += round.size();
        for (std::optional<Graded>& each : round) {
            crop.add(std::move(each), options.difficulty);
        }
        if (observer.onProgress) {
            observer.onProgress({static_cast<double>(crop.levels.size()) / options.count});
        }
    }
    return std::move(crop.levels);
}

} // namespace popsmith
