#pragma once

#include "solver/search/kernel/packed_square.h"

namespace popsmith::POPSMITH_KERNEL {

/// The planes of a board that a network can read: those of up to seven colours.
inline constexpr int networkDepth = 3;

/// Cell counts by palette code; code 0 counts nothing.
using CodeCounts = std::array<int, Network::maxColours + 1>;

/// Finds the network rows that describe a board, for all cells at once.
template <class Cells>
class BoardFeatures {
    using Lane = typename Cells::Lane;
    using Part = typename Cells::Part;
    using Packed = PackedSquare<Cells, networkDepth>;
    /// A plane, seen as 16-bit pieces of columns.
    static constexpr int pieces = Cells::bytes / 2;

public:
    BoardFeatures(const Packed& board, int colours, int hoard)
        : filled_(board.filled()), width_(filled_.rows(1).count()) {
        std::array<Cells, 16> facts = factsAboutCells(board, colours, hoard);
        transpose(facts);
        for (int row = 0; row < 16; ++row) {
            facts[row].store(patterns_[row].data());
        }
    }

    /// Calls `visit(row)` for each row about the colour whose cells are `own`.
    template <class Visit>
    void forEachRow(const Cells& own, Visit visit) const {
        std::array<Word, Packed::wordsPerPlane> words;
        own.store(words.data());
        forEachColumn(own, visit);
        for (int word = 0; word < Packed::wordsPerPlane; ++word) {
            for (Word rest = words[word]; rest != 0; rest &= rest - 1) {
                const auto bit = static_cast<std::size_t>(std::countr_zero(rest));
                visit(Network::cellRows + patterns_[bit % 16][4 * word + bit / 16]);
            }
        }
    }

private:
    /// These rows see the floor, where a cell is hardest to get rid of.
    template <class Visit>
    void forEachColumn(const Cells& own, Visit visit) const {
        const Cells floorAndAny = own.rows(1) | own.wholeColumns().rows(2);
        const Cells onTheLeft = floorAndAny.right();
        const Cells onTheRight = floorAndAny.left();
        const auto rows =
            Cells::build([&](int part) {
                const Part above = own.parts[part] >> 3;
                const Part all = filled_.parts[part];
                const Part tallness = (all >> 2 & 1) + (all >> 5 & 1) + (all >> 9 & 1);
                return (own.parts[part] & 7) | (Part(above != 0) & 8) |
                       (Part((above & (above - 1)) != 0) & 16) | onTheLeft.parts[part] << 5 |
                       onTheRight.parts[part] << 7 | tallness << 9;
            }).columns();
        for (int x = 0; x < width_; ++x) {
            visit(Network::columnRows + rows[x]);
        }
    }

    /// A plane for each bit of a cell's pattern: where its colour recurs nearby.
    static std::array<Cells, 16> factsAboutCells(const Packed& board, int colours, int hoard) {
        const Cells filled = board.filled();
        const auto alike = [&](auto shifted) {
            Cells same = filled;
            for (const Cells& plane : board.planes) {
                same = same.without(plane ^ shifted(plane));
            }
            return same;
        };
        const Cells above = alike([](const Cells& plane) { return plane.down(); });
        const Cells twoAbove = alike([](const Cells& plane) { return plane.down(2); });
        const Cells right = alike([](const Cells& plane) { return plane.left(); });
        const Cells upRight = alike([](const Cells& plane) { return plane.left().down(); });
        const Cells downRight = alike([](const Cells& plane) { return plane.left().up(); });
        Cells furtherLeft{};
        Cells furtherRight{};
        for (int code = 1; code <= colours; ++code) {
            const Cells own = board.ofColour(code);
            const Cells tall = own | own.up() | own.down();
            const Cells reach = tall.up(3) | tall.down(3); // Two to four rows away.
            furtherLeft = furtherLeft | (own & reach.right());
            furtherRight = furtherRight | (own & reach.left());
        }
        // Up and down, two bits each say: nothing, alike, alike but one, or the hoard or floor.
        const Cells hoarded = hoard != 0 ? board.ofColour(hoard) : Cells{};
        const Cells others = filled.without(hoarded);
        const Cells capped = others & hoarded.down();
        const Cells propped = (others & hoarded.up()) | filled.rows(1);
        const Cells buried = hoarded.underHighest();
        const Cells below = above.up();
        return {above | capped,  twoAbove.without(above) | capped,
                below | propped, twoAbove.up(2).without(below) | propped,
                right,           right.right(),
                upRight,         upRight.right().up(),
                downRight,       downRight.right().down(),
                furtherLeft,     furtherRight,
                buried};
    }

    /// Swaps bit j of plane i with bit i of plane j, within every 16-bit piece.
    static void transpose(std::array<Cells, 16>& planes) {
#pragma GCC unroll 4
        for (int half = 8; half > 0; half /= 2) {
            const auto lowHalves =
                static_cast<Lane>(static_cast<Lane>(~Lane{0}) / ((1U << half) + 1));
#pragma GCC unroll 16
            for (int low = 0; low < 16; ++low) {
                if ((low & half) == 0) {
                    const Cells swap =
                        (planes[low].down(half) ^ planes[low + half]).rows(lowHalves);
                    planes[low + half] = planes[low + half] ^ swap;
                    planes[low] = planes[low] ^ swap.up(half);
                }
            }
        }
    }

    Cells filled_;
    int width_;
    /// By row within a piece, then by piece.
    std::array<std::array<std::uint16_t, pieces>, 16> patterns_;
};

} // namespace popsmith::POPSMITH_KERNEL
