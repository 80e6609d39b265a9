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
          fullBoard_(
              static_cast<float>(std::min(puzzle.level.board.filledCount(), Network::maxCells))),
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
        const float promise = formula(tactic_.charges, board, left, hoardSize);
        board.forEachGroup(minGroup_, [&](Spot spot, const Cells& group, int size) {
            const Score points = scoring_.forBurst(size);
            const int hoardLeft = hoardSize - ((group & hoarded).isEmpty() ? 0 : size);
            const float gain =
                tactic_.perPoint * static_cast<float>(points) - tactic_.perMove +
                formula(tactic_.charges, board.without(group), left - size, hoardLeft) - promise;
            steps.push_back({clickAt(spot), left - size, points, gain});
        });
    }

    [[gnu::flatten]] void listMoves(const Word* position, int /*movesMade*/, int /*clearWithin*/,
                                    std::vector<ShortMove>& moves) const override {
        Packed::load(position).forEachGroup(
            minGroup_, [&](Spot spot, const Cells&, int) { moves.push_back(clickAt(spot)); });
    }

    [[gnu::flatten]] Score play(const Word* position, int /*movesMade*/, ShortMove move,
                                Word* next) const override {
        const Packed board = Packed::load(position);
        const Cells group = board.bonds().groupAt({move.cell().col, floorRow_ - move.cell().row});
        board.without(group).store(next);
        return scoring_.forBurst(group.count());
    }

    [[gnu::flatten]] Survey survey(const Word* position, int /*movesMade*/) const override {
        const Packed board = Packed::load(position);
        const Counts counts = countsOf(board);
        return {board.filled().count(),
                bounds_.collapse(std::span(counts).subspan(1, palette_.size())),
                minGroup_ > 1 && board.bonds().bonded().isEmpty()};
    }

    [[gnu::flatten]] Appraisal appraise(const Word* position, int /*movesMade*/,
                                        const Survey& survey) const override {
        const Packed board = Packed::load(position);
        const bool isDead = survey.outlook.fewestMovesToClear == Outlook::never;
        const float forfeit =
            deadShare * tactic_.perPoint * static_cast<float>(scoring_.clearBonus);
        return {promiseOf(board, countsOf(board), survey.left) - (isDead ? forfeit : 0),
                traitsOf(board)};
    }

private:
    /// The part of the bonus for clearing that is charged once it is out of reach.
    static constexpr float deadShare = 0.8F;

    ShortMove clickAt(Spot spot) const { return ShortMove(Move{{floorRow_ - spot.y, spot.x}}); }

    Counts countsOf(const Packed& board) const {
        Counts counts{};
        for (int code = 1; code <= palette_.size(); ++code) {
            counts[code] = board.ofColour(code).count();
        }
        return counts;
    }

    float hoardPoints(int size) const {
        return tactic_.perPoint * static_cast<float>(scoring_.forBurst(size));
    }

    float promiseOf(const Packed& board, const Counts& counts, int left) const {
        if constexpr (depth == networkDepth) {
            if (tactic_.advice && left <= Network::maxCells) {
                const Advice& advice = *tactic_.advice;
                // A few cells that the hoard left behind are no longer worth saving.
                const int hoard = counts[hoard_] * 2 > fullHoard_ ? hoard_ : 0;
                const Forecast forecast =
                    Forecaster<Cells>(board, counts, palette_.size(), hoard).run(*network_);
                const float perEnding = std::lerp(advice.lateEnding, advice.earlyEnding,
                                                  static_cast<float>(left) / fullBoard_);
                return formula(advice.charges, board, left, counts[hoard]) +
                       advice.points * forecast.points + perEnding * forecast.ending -
                       (hoard == 0 ? advice.cashed : 0);
            }
        }
        return formula(tactic_.charges, board, left, counts[hoard_]);
    }

    /// What the hoard would score as one group, less the charges.
    float formula(const Charges& charges, const Packed& board, int left, int hoardSize) const {
        const auto times = [](float charge, int count) {
            return charge * static_cast<float>(count);
        };
        const Bonds<Cells> bonds = board.bonds();
        // By Euler's formula, the joins number the cells less the groups.
        const Cells joinsAcross = bonds.rightward.without(bonds.blocks());
        const int groups = left - sumOf(bonds.upward.tally() + joinsAcross.tally());
        const Cells alone = board.filled().without(bonds.bonded());
        const float tidiness =
            -times(charges.loneCell, alone.count()) - times(charges.group, groups);
        if (hoardSize == 0) {
            return tidiness;
        }
        const Cells hoarded = board.ofColour(hoard_);
        const Cells columns = hoarded.wholeColumns().rows(1);
        const int gaps = columns.without(columns.right()).count() - 1;
        const int pieces =
            hoardSize - sumOf((hoarded & bonds.upward).tally() + (hoarded & joinsAcross).tally());
        const Cells buried = hoarded.underHighest().without(hoarded);
        return tidiness + hoardPoints(hoardSize) - times(charges.hoardGap, gaps) -
               times(charges.hoardPiece, pieces) - times(charges.buriedCell, buried.count()) -
               times(charges.buriedLoneCell, (buried & alone).count());
    }

    const Bounds& bounds_;
    Scoring scoring_;
    int minGroup_;
    int floorRow_;
    Palette palette_;
    Tactic tactic_;
    int hoard_;
    int fullHoard_;
    float fullBoard_;
    const Network* network_;
};

} // namespace popsmith::POPSMITH_KERNEL
