#pragma once

#include "solver/train/learner.h"

namespace popsmith::POPSMITH_KERNEL {

/// Plays one board greedily by the network, and teaches it the result by TD(λ).
///
/// A greedy player would never reach the tidy boards that a search sees, so this one may also
/// remove a lone cell, for a fee. That stands in for the search's luck, and every game clears.
template <class Cells>
class SelfPlay {
    using Packed = PackedSquare<Cells, networkDepth>;

public:
    SelfPlay(Learner& learner, Specialty specialty, int colours, Random& random)
        : learner_(learner), scores_(specialty == Specialty::scoring), colours_(colours),
          random_(random) {}

    /// Returns the fees and the hoard's losses, added up.
    float run(int width, int height) {
        State start{Packed::from(width, height, [&](Spot) { return 1 + random_.below(colours_); })};
        recount(start);
        // The solver mostly hoards a common colour.
        for (int draw = 0; scores_ && draw < 3; ++draw) {
            const int code = 1 + random_.below(colours_);
            start.hoard = start.counts[code] > start.counts[start.hoard] ? code : start.hoard;
        }
        std::vector<State> game{start};
        float losses = 0;
        while (!game.back().board.filled().isEmpty()) {
            game.push_back(bestAfter(game.back()));
            losses -= game.back().reward.ending;
        }
        teach(game);
        return losses;
    }

private:
    static constexpr float fee = 90;
    /// About how many lone cells are tried at a move; trying all would be slow.
    static constexpr float loneCellsOffered = 3;
    /// Points from other colours count for less than the hoard, or the player gives hoarding up.
    static constexpr float pointsWeight = 0.5F;
    static constexpr float lambda = 0.7F;

    struct State {
        Packed board;
        CodeCounts counts{};
        /// 0 once the hoard has been cashed in.
        int hoard = 0;
        /// What the move that led here earned, and what the network expects from here on.
        Forecast reward;
        Forecast value;
    };

    static float pointsFor(int cells) {
        return static_cast<float>(scorings::samegame.forBurst(cells));
    }

    void recount(State& state) const {
        for (int code = 1; code <= colours_; ++code) {
            state.counts[code] = state.board.ofColour(code).count();
        }
    }

    State after(const State& state, const Cells& group, int size) const {
        State next{.board = state.board.without(group), .hoard = state.hoard};
        recount(next);
        const int hoardSize = state.counts[state.hoard];
        if (next.counts[state.hoard] == hoardSize) {
            next.reward.points = size > 1 ? pointsFor(size) : 0;
        } else {
            next.hoard = 2 * size >= hoardSize ? 0 : state.hoard;
            next.reward.ending =
                pointsFor(size) + pointsFor(next.counts[next.hoard]) - pointsFor(hoardSize);
        }
        next.reward.ending -= size == 1 ? fee : 0;
        if (!next.board.filled().isEmpty()) {
            next.value = Forecaster<Cells>(next.board, next.counts, colours_, next.hoard)
                             .run(learner_.network());
        }
        return next;
    }

    State bestAfter(const State& state) {
        State best;
        float bestWorth = -1e9F;
        const Cells hoard = state.hoard != 0 ? state.board.ofColour(state.hoard) : Cells{};
        const Cells bonded = state.board.bonds().bonded();
        const auto loneCells = static_cast<float>(state.board.filled().without(bonded).count());
        const bool isStuck = bonded.without(hoard).isEmpty();
        state.board.forEachGroup(1, [&](Spot, const Cells& group, int size) {
            const bool cutsHoard =
                !(group & hoard).isEmpty() && 2 * size < state.counts[state.hoard];
            const bool isOffered = size > 1 || random_.fraction() * loneCells < loneCellsOffered;
            if (!isStuck && (cutsHoard || !isOffered)) {
                return;
            }
            const State next = after(state, group, size);
            const float worth =
                next.reward.ending + next.value.ending +
                (scores_ ? pointsWeight * (next.reward.points + next.value.points) : 0);
            if (worth > bestWorth) {
                bestWorth = worth;
                best = next;
            }
        });
        return best;
    }

    void teach(const std::vector<State>& game) {

        const auto slopeOf = [](float error) { return std::clamp(error, -400.0F, 400.0F); };
        Forecast target;
        for (std::size_t move = game.size() - 1; move-- > 0;) {
            const State& next = game[move + 1];
            target.points =
                next.reward.points + std::lerp(next.value.points, target.points, lambda);
            target.ending =
                next.reward.ending + std::lerp(next.value.ending, target.ending, lambda);
            Forecaster<Cells> forecaster(game[move].board, game[move].counts, colours_,
                                         game[move].hoard);
            const Forecast forecast = forecaster.run(learner_.network());
            learner_.learn(forecaster, {scores_ ? slopeOf(forecast.points - target.points) : 0,
                                        slopeOf(forecast.ending - target.ending)});
        }
    }

    Learner& learner_;
    bool scores_;
    int colours_;
    Random& random_;
};

} // namespace popsmith::POPSMITH_KERNEL
