#pragma once

#include "solver/search/kernel/simd.h"

namespace popsmith::POPSMITH_KERNEL {

/// A cell of a plane: `x` counts columns from the left, and `y` rows from the floor.
struct Spot {
    int x;
    int y;
};

/// A set of cells of a square board. Each column is one vector lane, with the floor in bit 0.
template <class ColumnBits, int columnCount>
struct alignas(vectorBytes) Plane {
    using Lane = ColumnBits;
    static constexpr int width = columnCount;
    static constexpr int height = 8 * sizeof(Lane);
    static constexpr int bytes = width * sizeof(Lane);
    static constexpr int partCount = bytes / vectorBytes;
    static constexpr int lanesPerPart = vectorBytes / sizeof(Lane);
    using Part = Vector<Lane>;
    using Columns = std::array<Lane, width>;

    Part parts[partCount]; // NOLINT(modernize-avoid-c-arrays): std::array drops the attributes.

    template <class Make>
    static Plane build(Make makePart) {
        Plane plane;
#pragma GCC unroll 8
        for (int part = 0; part < partCount; ++part) {
            plane.parts[part] = makePart(part);
        }
        return plane;
    }

    static Plane load(const void* from) {
        return build([&](int part) {
            return loadVector<Lane>(static_cast<const Lane*>(from) + part * lanesPerPart);
        });
    }

    void store(void* to) const {
        for (int part = 0; part < partCount; ++part) {
            storeVector<Lane>(parts[part], static_cast<Lane*>(to) + part * lanesPerPart);
        }
    }

    Columns columns() const {
        Columns lanes;
        store(lanes.data());
        return lanes;
    }

    /// The columns left of `end`, whole.
    static Plane columnsBefore(int end) {
        static constexpr auto window = [] {
            std::array<Lane, std::size_t{2} * width> lanes{};
            std::fill_n(lanes.begin(), width, static_cast<Lane>(~Lane{0}));
            return lanes;
        }();
        return load(&window[width - end]);
    }

    static Plane only(Spot spot) {
        const auto bit = static_cast<Lane>(Lane{1} << spot.y);
        return columnsBefore(spot.x + 1).without(columnsBefore(spot.x)).rows(bit);
    }

    Plane operator&(const Plane& other) const {
        return build([&](int part) { return parts[part] & other.parts[part]; });
    }
    Plane operator|(const Plane& other) const {
        return build([&](int part) { return parts[part] | other.parts[part]; });
    }
    Plane operator^(const Plane& other) const {
        return build([&](int part) { return parts[part] ^ other.parts[part]; });
    }
    Plane without(const Plane& other) const {
        return build([&](int part) { return parts[part] & ~other.parts[part]; });
    }
    /// The cells in the rows that `mask` has a bit for.
    Plane rows(Lane mask) const {
        return build([&](int part) { return parts[part] & mask; });
    }

    Plane up(int by = 1) const {
        return build([&](int part) { return parts[part] << by; });
    }
    Plane down(int by = 1) const {
        return build([&](int part) { return parts[part] >> by; });
    }
    Plane left() const {
        return build([&](int part) {
            const Quads next =
                part + 1 < partCount ? Quads(parts[(part + 1) % partCount]) : Quads{};
            return Part(bytesFrom<sizeof(Lane)>(Quads(parts[part]), next));
        });
    }
    Plane right() const {
        return build([&](int part) {
            const Quads last =
                part > 0 ? Quads(parts[(part + partCount - 1) % partCount]) : Quads{};
            return Part(bytesFrom<vectorBytes - sizeof(Lane)>(last, Quads(parts[part])));
        });
    }

    /// In each column, the cells under the lowest one here; all of a column that has none.
    Plane underLowest() const {
        return build([&](int part) { return (parts[part] - 1) & ~parts[part]; });
    }
    /// In each column, the cells under the highest one here.
    Plane underHighest() const {
        Plane under = down();
        for (int by = 1; by < height; by *= 2) {
            under = under | under.down(by);
        }
        return under;
    }
    /// The whole of each column that has a cell here.
    Plane wholeColumns() const {
        return build([&](int part) { return Part(parts[part] != 0); });
    }

    bool isEmpty() const {
        Part any = parts[0];
        for (int part = 1; part < partCount; ++part) {
            any |= parts[part];
        }
        return isZero(Quads(any));
    }

    /// Counts that can be added up, and weighted a little, before the costlier `sumOf`.
    Bytes tally() const {
        Bytes counts = bitsInEachByte(Quads(parts[0]));
        for (int part = 1; part < partCount; ++part) {
            counts += bitsInEachByte(Quads(parts[part]));
        }
        return counts;
    }
    int count() const { return sumOf(tally()); }

    /// The lowest cell of the leftmost column. The plane must not be empty.
    Spot first() const {
        int part = 0;
        while (part + 1 < partCount && isZero(Quads(parts[part]))) {
            ++part;
        }
        const int lane = firstSetByte(Quads(parts[part])) / static_cast<int>(sizeof(Lane));
        return {part * lanesPerPart + lane, std::countr_zero(parts[part][lane])};
    }
};

} // namespace popsmith::POPSMITH_KERNEL
