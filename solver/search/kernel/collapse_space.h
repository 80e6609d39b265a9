#pragma once

#include "solver/search/kernel/packed_square.h"
#include "solver/search/kernel/palette.h"

namespace popsmith::POPSMITH_KERNEL {

template <class Lane, int depth>
class CollapseSpace final : public Space {
    using Packed = PackedSquare<Lane, depth>;
    using Cells = Plane<Lane>;

public:
    CollapseSpace(const Puzzle& puzzle, Palette palette, const Tactic& tactic)
        : bounds_(puzzle.bounds), scoring_(puzzle.level.rules.scoring()),
          minGroup_(puzzle.level.rules.minGroup()),
          floorRow_(puzzle.level.board.geometry().height() - 1), palette_(std::move(palette)),
          tactic_(tactic), hoard_(palette_.codeOf(tactic.hoard)) {}

    int wordsPerPosition() const override { return Packed::words; }

    void pack(const Board& board, Word* position) const override {
        std::array<typename Cells::Columns, depth> planes{};
        for (int x = 0; x < std::min(Cells::side, board.geometry().width()); ++x) {
            for (int y = 0; y < std::min(Cells::side, floorRow_ + 1); ++y) {
                const int code = palette_.codeOf(board[Cell{floorRow_ - y, x}]);
                for (int bit = 0; bit < depth; ++bit) {
                    planes[bit][x] |= static_cast<Lane>(code >> bit & 1) << y;
                }
            }
        }
        std::memcpy(position, planes.data(), sizeof planes);
    }

    [[gnu::flatten]] void listSteps(const Word* position, int /*movesMade*/,
                                    std::vector<Step>& steps) const override {
        const Packed board = Packed::load(position);
        const Bonds<Lane> bonds = board.bonds();
        const int left = board.filled().count();
        const Cells hoarded = hoard_ != 0 ? board.ofColour(hoard_) : Cells{};
        const int hoardSize = hoarded.count();
        const float promise = promiseOf(board, left, hoardSize);
        for (Cells unseen = minGroup_ > 1 ? bonds.bonded() : board.filled(); !unseen.isEmpty();) {
            const Spot spot = unseen.first();
            const Cells group = bonds.groupAt(spot);
            unseen = unseen.without(group);
            const int size = group.count();
            if (size >= minGroup_) {
                const Score points = scoring_.forBurst(size);
                const int hoardLeft = hoardSize - ((group & hoarded).isEmpty() ? 0 : size);
                const float gain = tactic_.perPoint * static_cast<float>(points) - tactic_.perMove +
                                   promiseOf(board.without(group), left - size, hoardLeft) -
                                   promise;
                steps.push_back(
                    {ShortMove(Move{{floorRow_ - spot.y, spot.x}}), left - size, points, gain});
            }
        }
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
        std::array<int, (1 << depth)> counts{};
        Appraisal appraisal;
        for (int code = 1; code <= palette_.size(); ++code) {
            counts[code] = board.ofColour(code).count();
            appraisal.left += counts[code];
        }
        appraisal.outlook = bounds_.collapse(std::span(counts).subspan(1, palette_.size()));
        appraisal.promise = promiseOf(board, appraisal.left, counts[hoard_]);
        if (appraisal.outlook.fewestMovesToClear == Outlook::never) {
            appraisal.promise -= tactic_.perPoint * static_cast<float>(scoring_.clearBonus);
        }
        appraisal.stuck = minGroup_ > 1 && board.bonds().bonded().isEmpty();
        appraisal.traits = traitsOf(board, counts[hoard_]);
        return appraisal;
    }

private:
    float promiseOf(const Packed& board, int left, int hoardSize) const {
        const Bonds<Lane> bonds = board.bonds();
        const int alone = left - bonds.bonded().count();
        // Euler's formula gives the number of groups, less their holes, with no flood fill.
        const int groups =
            left - sumOf(bonds.upward.tally() + bonds.rightward.without(bonds.blocks()).tally());
        float promise =
            -tactic_.tidiness * (6 * static_cast<float>(alone) + 8 * static_cast<float>(groups));
        if (hoardSize > 0) {
            const Cells hoarded = board.ofColour(hoard_);
            const Cells columns = hoarded.wholeColumns().rows(1);
            const int stretches = columns.without(columns.right()).count();
            const int pieces =
                hoardSize - sumOf((hoarded & bonds.upward).tally() +
                                  (hoarded & bonds.rightward).without(bonds.blocks()).tally());
            promise += 1 * tactic_.perPoint * static_cast<float>(scoring_.forBurst(hoardSize)) -
                       60 * static_cast<float>(stretches - 1) - 4 * static_cast<float>(pieces);
        }
        return promise;
    }

    /// Each quarter of the columns, the bottom three rows, and the size of the hoard.
    static std::array<std::uint32_t, Appraisal::traitCount> traitsOf(const Packed& board,
                                                                     int hoardSize) {
        constexpr int wordsPerQuarter = Packed::wordsPerPlane / 4;
        constexpr Word bottomRows = ~Word{0} / static_cast<Lane>(~Lane{0}) * 7;
        std::array<Word, Packed::words> words;
        board.store(words.data());
        std::array<Word, Appraisal::traitCount> parts{};
        for (int index = 0; index < Packed::words; ++index) {
            const Word multiplier = scramble(index + 1) | 1U;
            parts[index % Packed::wordsPerPlane / wordsPerQuarter] += words[index] * multiplier;
            parts[4] += (words[index] & bottomRows) * multiplier;
        }
        parts[5] = 0 > 0 ? hoardSize : 0;
        std::array<std::uint32_t, Appraisal::traitCount> traits{};
        for (int trait = 0; trait < Appraisal::traitCount; ++trait) {
            traits[trait] = static_cast<std::uint32_t>(scramble(parts[trait]));
        }
        return traits;
    }

    const Bounds& bounds_;
    Scoring scoring_;
    int minGroup_;
    int floorRow_;
    Palette palette_;
    Tactic tactic_;
    int hoard_;
};

} // namespace popsmith::POPSMITH_KERNEL
