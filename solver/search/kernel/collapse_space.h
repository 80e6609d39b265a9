#pragma once

#include "solver/search/kernel/forecast.h"
#include "solver/search/kernel/palette.h"
#include "solver/search/kernel/square_traits.h"

namespace popsmith::POPSMITH_KERNEL {

/// Steps are ranked by a formula, and the few positions that are then made, by a network.
template <class Cells, int depth>
class CollapseSpace final : public Space {
    using Packed = PackedSquare<Cells, depth>;
    using Counts = std::array<int, (1 << depth)>;

public:
    CollapseSpace(const Puzzle& puzzle, Palette palette, const Tactic& tactic)
        : bounds_(puzzle.bounds), scoring_(puzzle.level.rules.scoring()),
          minGroup_(puzzle.level.rules.minGroup()),
          floorRow_(puzzle.level.board.geometry().height() - 1), palette_(std::move(palette)),
          tactic_(tactic), hoard_(palette_.codeOf(tactic.hoard)),
          fullHoard_(hoard_ != 0 ? puzzle.level.board.colourCounts()[indexOf(tactic.hoard)] : 0),
          network_(tactic.advice ? &trainedNetwork(tactic.advice->specialty) : nullptr) {}

    int wordsPerPosition() const override { return Packed::words; }

    void pack(const Board& board, Word* position) const override {
        const auto codeAt = [&](Spot spot) {
            return palette_.codeOf(board[Cell{floorRow_ - spot.y, spot.x}]);
        };
        Packed::from(board.geometry().width(), floorRow_ + 1, codeAt).store(position);
    }

    [[gnu::flatten]] void listSteps(const Word* position, int /*movesMade*/,
                                    std::vector<Step>& steps) const override {
        const Packed board = Packed::load(position);
        const int left = board.filled().count();
        const Cells hoarded = hoard_ != 0 ? board.ofColour(hoard_) : Cells{};
        const int hoardSize = hoarded.count();
        const float promise = formula(board, left, hoardSize);
        board.forEachGroup(minGroup_, [&](Spot spot, const Cells& group, int size) {
            const Score points = scoring_.forBurst(size);
            const int hoardLeft = hoardSize - ((group & hoarded).isEmpty() ? 0 : size);
            const float gain = tactic_.perPoint * static_cast<float>(points) - tactic_.perMove +
                               formula(board.without(group), left - size, hoardLeft) - promise;
            steps.push_back(
                {ShortMove(Move{{floorRow_ - spot.y, spot.x}}), left - size, points, gain});
        });
    }

    [[gnu::flatten]] Score play(const Word* position, int /*movesMade*/, ShortMove move,
                                Word* next) const override {
        const Packed board = Packed::load(position);
        const Cells group = board.bonds().groupAt({move.cell().col, floorRow_ - move.cell().row});
        board.without(group).store(next);
        return scoring_.forBurst(group.count());
    }

    [[gnu::flatten]] Appraisal appraise(const Word* position, int /*movesMade*/) const override {
        const Packed board = Packed::load(position);
        Counts counts{};
        Appraisal appraisal;
        for (int code = 1; code <= palette_.size(); ++code) {
            counts[code] = board.ofColour(code).count();
            appraisal.left += counts[code];
        }
        appraisal.outlook = bounds_.collapse(std::span(counts).subspan(1, palette_.size()));
        appraisal.stuck = minGroup_ > 1 && board.bonds().bonded().isEmpty();
        appraisal.promise = promiseOf(board, counts, appraisal.left);
        if (appraisal.outlook.fewestMovesToClear == Outlook::never) {
            appraisal.promise -=
                deadShare * tactic_.perPoint * static_cast<float>(scoring_.clearBonus);
        }
        appraisal.traits = traitsOf(board);
        return appraisal;
    }

private:
    // The formula's charges, in rank.
    static constexpr float perLoneCell = 3.5F;
    static constexpr float perGroup = 10;
    static constexpr float perHoardGap = 50;
    static constexpr float perHoardPiece = 4;
    /// How much the formula still counts beside a network.
    static constexpr float formulaShare = 0.4F;
    /// The part of the bonus for clearing that is charged once it is out of reach.
    static constexpr float deadShare = 0.3F;

    float hoardPoints(int size) const {
        return tactic_.perPoint * static_cast<float>(scoring_.forBurst(size));
    }

    float promiseOf(const Packed& board, const Counts& counts, int left) const {
        if constexpr (depth == networkDepth) {
            if (tactic_.advice && left <= Network::maxCells) {
                // A few cells that the hoard left behind are no longer worth saving.
                const int hoard = counts[hoard_] * 2 > fullHoard_ ? hoard_ : 0;
                const Forecast forecast =
                    Forecaster<Cells>(board, counts, palette_.size(), hoard).run(*network_);
                return std::lerp(hoardPoints(counts[hoard]), formula(board, left, counts[hoard]),
                                 formulaShare) +
                       tactic_.advice->points * forecast.points +
                       tactic_.advice->ending * forecast.ending;
            }
        }
        return formula(board, left, counts[hoard_]);
    }

    /// Likes a large hoard in few pieces, few groups, and few cells that are alone.
    float formula(const Packed& board, int left, int hoardSize) const {
        const Bonds<Cells> bonds = board.bonds();
        // By Euler's formula, this has a cell for each cell of a group but one.
        const Cells joinsAcross = bonds.rightward.without(bonds.blocks());
        const int groups = left - sumOf(bonds.upward.tally() + joinsAcross.tally());
        const int alone = left - bonds.bonded().count();
        float promise = -tactic_.tidiness * (perLoneCell * static_cast<float>(alone) +
                                             perGroup * static_cast<float>(groups));
        if (hoardSize > 0) {
            const Cells hoarded = board.ofColour(hoard_);
            const Cells columns = hoarded.wholeColumns().rows(1);
            const int stretches = columns.without(columns.right()).count();
            const int pieces = hoardSize - sumOf((hoarded & bonds.upward).tally() +
                                                 (hoarded & joinsAcross).tally());
            promise += hoardPoints(hoardSize) - perHoardGap * static_cast<float>(stretches - 1) -
                       perHoardPiece * static_cast<float>(pieces);
        }
        return promise;
    }

    const Bounds& bounds_;
    Scoring scoring_;
    int minGroup_;
    int floorRow_;
    Palette palette_;
    Tactic tactic_;
    int hoard_;
    int fullHoard_;
    const Network* network_;
};

} // namespace popsmith::POPSMITH_KERNEL
