#pragma once

#include "solver/search/kernel/plane.h"

namespace popsmith::POPSMITH_KERNEL {

/// Which cells of a square board have the colour of the one above, and of the one to the right.
template <class Cells>
struct Bonds {
    Cells upward;
    Cells rightward;

    /// The cells that are not alone.
    Cells bonded() const { return upward | upward.up() | rightward | rightward.right(); }
    /// The lower left cell of each 2 × 2 block of one colour.
    Cells blocks() const { return upward & rightward & upward.left(); }

    Cells grown(const Cells& cells) const {
        return cells | (cells & upward).up() | (cells.down() & upward) |
               (cells & rightward).right() | (cells.left() & rightward);
    }

    Cells groupAt(Spot spot) const {
        // Most groups are small, and two steps with no test cost less than a mispredicted branch.
        Cells group = grown(grown(Cells::only(spot)));
        for (Cells next = grown(group); !(next ^ group).isEmpty(); next = grown(group)) {
            group = grown(next);
        }
        return group;
    }
};

/// A settled square board. Plane n holds bit n of each cell's palette code.
template <class Cells, int depth>
struct PackedSquare {
    using Lane = typename Cells::Lane;
    static constexpr int wordsPerPlane = Cells::bytes / sizeof(Word);
    static constexpr int words = depth * wordsPerPlane;

    std::array<Cells, depth> planes;

    static PackedSquare load(const Word* position) {
        PackedSquare board;
        for (int bit = 0; bit < depth; ++bit) {
            board.planes[bit] = Cells::load(position + bit * wordsPerPlane);
        }
        return board;
    }

    void store(Word* position) const {
        for (int bit = 0; bit < depth; ++bit) {
            planes[bit].store(position + bit * wordsPerPlane);
        }
    }

    /// `codeAt(spot)` gives each cell of the lower left `columns` × `rows`.
    template <class CodeAt>
    static PackedSquare from(int columns, int rows, CodeAt codeAt) {
        std::array<typename Cells::Columns, depth> lanes{};
        for (int x = 0; x < std::min(Cells::width, columns); ++x) {
            for (int y = 0; y < std::min(Cells::height, rows); ++y) {
                const int code = codeAt(Spot{x, y});
                for (int bit = 0; bit < depth; ++bit) {
                    lanes[bit][x] |= static_cast<Lane>(code >> bit & 1) << y;
                }
            }
        }
        PackedSquare board;
        for (int bit = 0; bit < depth; ++bit) {
            board.planes[bit] = Cells::load(lanes[bit].data());
        }
        return board;
    }

    Cells filled() const {
        Cells any = planes[0];
        for (int bit = 1; bit < depth; ++bit) {
            any = any | planes[bit];
        }
        return any;
    }

    /// `code` is not 0.
    Cells ofColour(int code) const {
        Cells different{};
        for (int bit = 0; bit < depth; ++bit) {
            const auto wanted = static_cast<Lane>(-(code >> bit & 1));
            different = different |
                        Cells::build([&](int part) { return planes[bit].parts[part] ^ wanted; });
        }
        return Cells::columnsBefore(Cells::width).without(different);
    }

    Bonds<Cells> bonds() const {
        Cells unlikeAbove{};
        Cells unlikeRight{};
        for (const Cells& plane : planes) {
            unlikeAbove = unlikeAbove | (plane ^ plane.down());
            unlikeRight = unlikeRight | (plane ^ plane.left());
        }
        const Cells cells = filled();
        return {cells.without(unlikeAbove), cells.without(unlikeRight)};
    }

    /// Calls `visit(spot, cells, size)` for each group of at least `minGroup` cells.
    template <class Visit>
    void forEachGroup(int minGroup, Visit visit) const {
        const Bonds<Cells> alike = bonds();
        for (Cells unseen = minGroup > 1 ? alike.bonded() : filled(); !unseen.isEmpty();) {
            const Spot spot = unseen.first();
            const Cells group = alike.groupAt(spot);
            unseen = unseen.without(group);
            if (const int size = group.count(); size >= minGroup) {
                visit(spot, group, size);
            }
        }
    }

    /// The board once `gone` is removed and the rest has settled.
    PackedSquare without(Cells gone) const {
        PackedSquare board = *this;
        // Each pass takes the lowest gap out of every column at once.
        const auto closeLowestGaps = [&] {
            const Cells under = gone.underLowest();
            for (Cells& plane : board.planes) {
                plane = (plane & under) | plane.down().without(under);
            }
            gone = gone.down().without(under);
        };
        closeLowestGaps();
        do {
            closeLowestGaps();
        } while (!gone.isEmpty());

        for (Cells floor = board.filled().rows(1); !floor.left().without(floor).isEmpty();
             floor = board.filled().rows(1)) {
            const Cells staying = Cells::columnsBefore(floor.left().without(floor).first().x);
            for (Cells& plane : board.planes) {
                plane = (plane & staying) | plane.left().without(staying);
            }
        }
        return board;
    }
};

} // namespace popsmith::POPSMITH_KERNEL
