#include "solver/design/bots.h"

#include "solver/search/spaces.h"

#include <algorithm>

namespace popsmith {
namespace {

Level withoutMoveLimit(const Level& level) {
    Level unlimited{level.board, level.rules};
    if (unlimited.rules.goal) {
        unlimited.rules.goal->moves.reset();
    }
    return unlimited;
}

} // namespace

/// One thread's working memory.
class Arena::Player {
public:
    void play(const Arena& arena, Bot bot, Random& random, std::vector<Turn>& game) {
        arena_ = &arena;
        space_ = arena.space_.get();
        stride_ = arena.start_.size();
        positions_.resize(3 * stride_);
        std::ranges::copy(arena.start_, positions_.begin());
        game.assign(1, {.left = arena.puzzle_.start.game.left()});
        for (int made = 0; made < arena.longestGame_ && game.back().left > 0 && !game.back().lost;
             ++made) {
            listMoves(0, made, moves_);
            if (moves_.empty()) {
                return;
            }
            if (arena.level_.rules.dealsColours()) {
                // Every colour has every landing, so a move at random deals one fairly.
                const Colour dealt = moves_[random.below(moves_.size())].colour();
                std::erase_if(moves_, [=](ShortMove move) { return move.colour() != dealt; });
            }
            const ShortMove move = choose(bot, made, game.back().points, random);
            const Score points = space_->play(position(0), made, move, position(1));
            std::copy_n(position(1), stride_, position(0));
            const Survey survey = space_->survey(position(0), made + 1);
            game.push_back({move, game.back().points + points, survey.left, survey.lost});
        }
    }

private:
    static constexpr float decisive = 1e6F;

    /// Ply 0 is the game's own.
    Word* position(int ply) { return &positions_[ply * stride_]; }

    void listMoves(int ply, int made, std::vector<ShortMove>& moves) {
        moves.clear();
        space_->listMoves(position(ply), made, Outlook::never, moves);
    }

    ShortMove choose(Bot bot, int made, Score points, Random& random) {
        // Without a slip now and then, a bot would play one game over and over.
        constexpr float slips = 0.04F;
        if (bot == Bot::random || random.fraction() < slips) {
            return moves_[random.below(moves_.size())];
        }
        ranked_.clear();
        for (const ShortMove move : moves_) {
            const Score after = points + space_->play(position(0), made, move, position(1));
            ranked_.emplace_back(bot == Bot::greedy
                                     ? haulOf(made + 1, after - points) + random.fraction()
                                     : worthOf(1, made + 1, after) + 10 * random.fraction(),
                                 move);
        }
        if (bot == Bot::lookahead && !arena_->level_.rules.dealsColours()) {
            lookFurther(made, points, random);
        }
        return std::ranges::max(ranked_, {}, &Ranked::first).second;
    }

    /// Where the best two moves are close, ranks them again by the best that can follow each.
    void lookFurther(int made, Score points, Random& random) {
        const std::size_t kept = std::min<std::size_t>(2, ranked_.size());
        std::ranges::partial_sort(ranked_, ranked_.begin() + static_cast<int>(kept), std::greater(),
                                  &Ranked::first);
        ranked_.resize(kept);
        constexpr float close = 25;
        if (kept < 2 || ranked_[0].first - ranked_[1].first > close) {
            return;
        }
        for (auto& [rank, move] : ranked_) {
            if (std::abs(rank) > decisive / 2 || made + 1 == arena_->longestGame_) {
                continue;
            }
            const Score after = points + space_->play(position(0), made, move, position(1));
            listMoves(1, made + 1, replies_);
            float best = -decisive;
            for (const ShortMove reply : replies_) {
                best = std::max(
                    best, worthOf(2, made + 2,
                                  after + space_->play(position(1), made + 1, reply, position(2))));
            }
            rank = replies_.empty() ? rank : best + 10 * random.fraction();
        }
    }

    /// What a greedy player sees in ply 1: the points if they count, and else the cells gone.
    float haulOf(int made, Score points) {
        const Survey survey = space_->survey(position(1), made);
        if (survey.lost) {
            return -decisive;
        }
        return static_cast<float>(arena_->puzzle_.objective.heedsScore() ? points : -survey.left);
    }

    /// The solver's own opinion of a position.
    float worthOf(int ply, int made, Score points) {
        const Survey survey = space_->survey(position(ply), made);
        if (survey.lost || survey.left == 0 || survey.stuck) {
            const Rules& rules = arena_->level_.rules;
            const bool wins =
                !survey.lost &&
                rules.isMetBy(points + rules.scoring().forEnd(survey.left), survey.left);
            return (wins ? decisive : -decisive) - static_cast<float>(20 * (survey.left + made));
        }
        return arena_->tactic_.perPoint * static_cast<float>(points) +
               space_->appraise(position(ply), made, survey).promise;
    }

    using Ranked = std::pair<float, ShortMove>;

    const Arena* arena_ = nullptr;
    const Space* space_ = nullptr;
    std::size_t stride_ = 0;
    std::vector<Word> positions_;
    std::vector<ShortMove> moves_;
    std::vector<ShortMove> replies_;
    std::vector<Ranked> ranked_;
};

Arena::Arena(const Level& level)
    : level_(withoutMoveLimit(level)), puzzle_{level_, Objective::of(SolveGoal::win, level_.rules)},
      tactic_(tacticsFor(puzzle_).front()),
      space_(makePackedSpace(puzzle_, level_.board, tactic_, bestKernel())),
      // Dealt play could go on for ever, and a bot gives up.
      longestGame_(std::min(puzzle_.moveLimit.value_or(Outlook::never),
                            30 + 2 * level.board.geometry().cellCount())) {
    if (space_) {
        start_.resize(space_->wordsPerPosition());
        space_->pack(level_.board, start_.data());
    }
}

void Arena::play(Bot bot, Random& random, std::vector<Turn>& game) const {
    static thread_local Player player;
    player.play(*this, bot, random, game);
}

Outcome Arena::outcomeAfter(std::span<const Turn> game, int moves) const {
    moves = std::min(moves, static_cast<int>(game.size()) - 1);
    const Turn& last = game[moves];
    const Score score = last.points + level_.rules.scoring().forEnd(last.left);
    return {score, moves, last.left, last.lost,
            !last.lost && level_.rules.isMetBy(score, last.left)};
}

} // namespace popsmith
