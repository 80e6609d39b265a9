#pragma once

#include "solver/search/kernel/hex_field.h"

namespace popsmith::POPSMITH_KERNEL {

/// Nothing moves in `tap`, so the groups are fixed and a position is just the bubbles left.
template <int size>
class TapSpace final : public Space {
    using Cells = Bits<size>;

public:
    TapSpace(const Puzzle& puzzle, const Board& start, const Tactic& tactic)
        : bounds_(puzzle.bounds), scoring_(puzzle.level.rules.scoring()),
          minGroup_(puzzle.level.rules.minGroup()), field_(start.geometry()), tactic_(tactic) {
        for (const Group& group : Connectivity().groups(start, 1)) {
            const Cell cell = start.geometry().cellAt(group.slot);
            const int bit = field_.bitOf(cell);
            const Cells alike =
                field_.cellsOf(start, [&](Colour colour) { return colour == start[group.slot]; });
            const FixedGroup fixed{field_.flood(Cells::only(bit), alike), ShortMove(Move{cell}),
                                   bit, group.size};
            if (group.size >= minGroup_) {
                groupAt_[bit] = static_cast<int>(clickable_.size());
                clickable_.push_back(fixed);
            }
            if (cell.row == 0) {
                onCeiling_.push_back(fixed);
            }
        }
    }

    int wordsPerPosition() const override { return size; }

    void pack(const Board& board, Word* position) const override {
        field_.cellsOf(board, isFilled).store(position);
    }

    void listSteps(const Word* position, int /*movesMade*/,
                   std::vector<Step>& steps) const override {
        const Cells bubbles = Cells::load(position);
        const int left = bubbles.count();
        const float promise = promiseOf(bubbles);
        for (const FixedGroup& group : clickable_) {
            if (bubbles.has(group.bit)) {
                const Cells rest = field_.anchored(bubbles.without(group.cells));
                const Score points =
                    scoring_.forMove(group.count, left - group.count - rest.count());
                const float gain =
                    tactic_.perPoint * static_cast<float>(points) + promiseOf(rest) - promise;
                steps.push_back({group.move, rest.count(), points, gain});
            }
        }
    }

    void listMoves(const Word* position, int /*movesMade*/, int /*clearWithin*/,
                   std::vector<ShortMove>& moves) const override {
        const Cells bubbles = Cells::load(position);
        for (const FixedGroup& group : clickable_) {
            if (bubbles.has(group.bit)) {
                moves.push_back(group.move);
            }
        }
    }

    Score play(const Word* position, int /*movesMade*/, ShortMove move, Word* next) const override {
        const FixedGroup& group = clickable_[groupAt_[field_.bitOf(move.cell())]];
        const Cells hanging = Cells::load(position).without(group.cells);
        const Cells rest = field_.anchored(hanging);
        rest.store(next);
        return scoring_.forMove(group.count, hanging.without(rest).count());
    }

    Survey survey(const Word* position, int /*movesMade*/) const override {
        const Cells bubbles = Cells::load(position);
        CeilingGroups ceiling;
        for (const FixedGroup& group : onCeiling_) {
            if (bubbles.has(group.bit)) {
                ceiling.add(group.count, minGroup_);
            }
        }
        return {bubbles.count(), bounds_.tap(bubbles.count(), ceiling)};
    }

    Appraisal appraise(const Word* position, int /*movesMade*/,
                       const Survey& /*survey*/) const override {
        return {promiseOf(Cells::load(position))};
    }

private:
    struct FixedGroup {
        Cells cells;
        ShortMove move;
        int bit;
        int count;
    };

    /// A tidy board has few bubbles on the ceiling.
    float promiseOf(const Cells& bubbles) const {
        return -10 * tactic_.tidiness * static_cast<float>((bubbles & field_.ceiling()).count());
    }

    const Bounds& bounds_;
    Scoring scoring_;
    int minGroup_;
    HexField<size> field_;
    Tactic tactic_;
    std::vector<FixedGroup> clickable_;
    std::vector<FixedGroup> onCeiling_;
    /// By a clickable group's first bit, its index.
    std::array<int, std::size_t{64} * size> groupAt_{};
};

} // namespace popsmith::POPSMITH_KERNEL
