#include "solver/search/exact.h"

#include <algorithm>

namespace popsmith {
namespace {

class Exact {
public:
    Exact(Run& run, const Space& space, OutlookTable& table)
        : run_(run), puzzle_(run.puzzle), space_(space), table_(table), random_(run.seed),
          stride_(space.wordsPerPosition()), countsMoves_(puzzle_.countsMoves()),
          maxDepth_(std::min(mostWordsStacked / stride_, longestGame(puzzle_))) {}

    double search() {
        const Referee& game = puzzle_.start.game;
        positions_.resize(2 * stride_);
        space_.pack(game.board(), positions_.data());
        enter(game.points(), 0);
        // Large boards are slow to play on, so they look at the clock more often.
        const std::size_t movesPerPoll = std::max<std::size_t>(1, 2048 / stride_);
        while (!frames_.empty()) {
            if (run_.allowance.left() <= 0 || run_.mustStop()) {
                return shareDone();
            }
            for (std::size_t turn = 0; turn < movesPerPoll && !frames_.empty(); ++turn) {
                if (frames_.size() > maxDepth_) {
                    return 0;
                }
                advance();
            }
        }
        return 1;
    }

private:
    static constexpr std::size_t mostWordsStacked = 500'000;

    /// A position on the line in hand, whose moves are `moves_[first]` up to `moves_[end]`.
    struct Frame {
        Score points;
        /// What the move that led here scored.
        Score gained;
        std::size_t first;
        std::size_t next;
        std::size_t end;
        /// The best that the moves tried so far allow.
        Outlook outlook;
    };

    static std::size_t longestGame(const Puzzle& puzzle) {
        return puzzle.moveLimit.value_or(puzzle.level.board.geometry().cellCount());
    }

    // These three are about the position just past the last frame.
    int movesMade() const {
        return puzzle_.start.game.movesMade() + static_cast<int>(frames_.size());
    }
    Word* position() { return &positions_[frames_.size() * stride_]; }
    const OutlookTable::Key& key() {
        key_.assign({position(), stride_}, countsMoves_ ? movesMade() : 0);
        return key_;
    }

    void advance() {
        Frame& frame = frames_.back();
        if (frame.next == frame.end) {
            const Frame done = frame;
            frames_.pop_back();
            moves_.resize(done.first);
            table_.store(key(), done.outlook);
            backUp(done.gained, done.outlook);
            return;
        }
        run_.allowance.addNodes(1);
        const Score gained =
            space_.play(position() - stride_, movesMade() - 1, moves_[frame.next++], position());
        enter(frame.points + gained, gained);
    }

    /// Settles the position at once if it can, and otherwise gives it a frame.
    void enter(Score points, Score gained) {
        const int moves = movesMade();
        const Survey survey = space_.survey(position(), moves);
        if (survey.lost) {
            return;
        }
        if (survey.left == 0 || survey.stuck || puzzle_.moveLimit == moves) {
            finish(points, gained, survey.left);
            return;
        }
        const auto isHopeless = [&](const Outlook& outlook) {
            return puzzle_.bestHope(points, moves, outlook) <= run_.toBeat;
        };
        if (isHopeless(survey.outlook)) {
            backUp(gained, survey.outlook);
            return;
        }
        if (const std::optional<Outlook> known = table_.find(key()); known && isHopeless(*known)) {
            backUp(gained, *known);
            return;
        }
        const std::size_t first = moves_.size();
        // A move left out here is no use on any later visit either, as `toBeat` only rises.
        space_.listMoves(position(), moves, puzzle_.movesToClearIn(moves, run_.toBeat), moves_);
        if (moves_.size() == first) {
            finish(points, gained, survey.left);
            return;
        }
        // Runs that share a table help each other only if they go different ways. Further down, a
        // fixed order meets each transposition while it is still in the cache.
        constexpr std::size_t deepestShuffle = 4;
        if (frames_.size() < deepestShuffle) {
            random_.shuffle(std::span(moves_).subspan(first));
        }

        frames_.push_back(
            {points, gained, first, first, moves_.size(), {Outlook::deadEnd, Outlook::never}});
        positions_.resize(std::max(positions_.size(), (frames_.size() + 1) * stride_));
    }

    void finish(Score points, Score gained, int left) {
        const Score bonus = puzzle_.level.rules.scoring().forEnd(left);
        const Merit merit = puzzle_.objective.meritOf(points + bonus, movesMade(), left == 0);
        if (merit > run_.toBeat) {
            run_.toBeat = merit;
            Line line = puzzle_.start.moves;
            for (const Frame& frame : frames_) {
                line.push_back(moves_[frame.next - 1].expanded());
            }
            run_.onFinding({std::move(line), points + bonus, merit});
        }
        backUp(gained, {bonus, left == 0 ? 0 : Outlook::never});
    }

    void backUp(Score gained, const Outlook& after) {
        if (frames_.empty() || after.mostPoints == Outlook::deadEnd) {
            return;
        }
        Outlook& outlook = frames_.back().outlook;
        outlook.fewestMovesToClear =
            std::min(outlook.fewestMovesToClear, after.fewestMovesToClear + 1);
        // Where the board must be cleared, the points of lines that cannot do so do not count.
        if (!puzzle_.objective.mustClear ||
            after.fewestMovesToClear <= puzzle_.movesLeftAfter(movesMade())) {
            outlook.mostPoints = std::max(outlook.mostPoints,
                                          std::min(gained + after.mostPoints, Outlook::unbounded));
        }
    }

    double shareDone() const {
        double done = 0;
        double shareOfMove = 1;
        for (const Frame& frame : frames_) {
            shareOfMove /= static_cast<double>(frame.end - frame.first + 1);
            done += shareOfMove *
                    static_cast<double>(std::max(frame.next, frame.first + 1) - frame.first - 1);
        }
        return std::min(done, 0.99);
    }

    Run& run_;
    const Puzzle& puzzle_;
    const Space& space_;
    OutlookTable& table_;
    Random random_;

    std::size_t stride_;
    bool countsMoves_;
    std::size_t maxDepth_;

    std::vector<Frame> frames_;
    OutlookTable::Key key_;
    std::vector<Word> positions_;
    std::vector<ShortMove> moves_;
};

} // namespace

double runExact(Run& run, const Space& space, OutlookTable& table) {
    return Exact(run, space, table).search();
}

} // namespace popsmith
