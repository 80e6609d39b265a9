#pragma once

#include "solver/search/kernel/target.h"

namespace popsmith::POPSMITH_KERNEL {

/// A set of cells of a hex board: one bit a slot, from the first cell's.
template <int size>
struct Bits {
    std::array<Word, size> words{};

    template <class Make>
    static Bits build(Make makeWord) {
        Bits bits;
        for (int word = 0; word < size; ++word) {
            bits.words[word] = makeWord(word);
        }
        return bits;
    }

    static Bits load(const Word* from) {
        return build([&](int word) { return from[word]; });
    }
    void store(Word* to) const { std::ranges::copy(words, to); }

    static Bits only(int bit) {
        return build([&](int word) { return Word{word == bit / 64} << (bit % 64U); });
    }
    /// The bits below `end`.
    static Bits before(int end) {
        return build([&](int word) {
            const int count = std::clamp(end - 64 * word, 0, 64);
            return count == 64 ? ~Word{0} : (Word{1} << count) - 1;
        });
    }

    Bits operator&(const Bits& other) const {
        return build([&](int word) { return words[word] & other.words[word]; });
    }
    Bits operator|(const Bits& other) const {
        return build([&](int word) { return words[word] | other.words[word]; });
    }
    Bits operator^(const Bits& other) const {
        return build([&](int word) { return words[word] ^ other.words[word]; });
    }
    Bits without(const Bits& other) const {
        return build([&](int word) { return words[word] & ~other.words[word]; });
    }

    // Both shifts are by 1 to 63.
    Bits operator<<(int by) const {
        return build([&](int word) {
            return words[word] << by | (word > 0 ? words[word - 1] >> (64 - by) : 0);
        });
    }
    Bits operator>>(int by) const {
        return build([&](int word) {
            return words[word] >> by | (word + 1 < size ? words[word + 1] << (64 - by) : 0);
        });
    }

    bool has(int bit) const { return (words[bit / 64U] >> (bit % 64U) & 1U) != 0; }

    bool isEmpty() const {
        Word any = 0;
        for (const Word word : words) {
            any |= word;
        }
        return any == 0;
    }

    int count() const {
        int total = 0;
        for (const Word word : words) {
            total += std::popcount(word);
        }
        return total;
    }

    template <class Visit>
    void forEach(Visit visit) const {
        for (int word = 0; word < size; ++word) {
            for (Word rest = words[word]; rest != 0; rest &= rest - 1) {
                visit(64 * word + std::countr_zero(rest));
            }
        }
    }
};

/// The geometry of a hex board, for sets of its cells.
template <int size>
class HexField {
public:
    using Cells = Bits<size>;

    static bool holds(const Geometry& geometry) {
        return geometry.width() < 63 &&
               geometry.slotOf({geometry.height(), 0}) - geometry.slotOf({0, 0}) <= 64 * size;
    }

    explicit HexField(const Geometry& geometry)
        : geometry_(geometry), origin_(geometry.slotOf({0, 0})) {
        geometry.forEachCell([&](Cell cell) { all_ = all_ | Cells::only(bitOf(cell)); });
        ceiling_ = topRows(1);
    }

    const Geometry& geometry() const { return geometry_; }
    int bitOf(Cell cell) const { return geometry_.slotOf(cell) - origin_; }
    Cell cellOf(int bit) const { return geometry_.cellAt(bit + origin_); }
    const Cells& all() const { return all_; }
    const Cells& ceiling() const { return ceiling_; }
    Cells topRows(int count) const { return all_ & Cells::before(bitOf({count, 0})); }

    template <class Keep>
    Cells cellsOf(const Board& board, Keep keep) const {
        Cells cells;
        all_.forEach([&](int bit) {
            cells.words[bit / 64] |= Word{keep(board[bit + origin_])} << (bit % 64);
        });
        return cells;
    }

    /// The cells and their neighbours, along with wall slots.
    Cells around(const Cells& cells) const {
        const Cells withNext = cells | cells << 1;
        const Cells withLast = cells | cells >> 1;
        return withNext | withLast | withNext << geometry_.width() | withLast >> geometry_.width();
    }

    /// The cells of `within` that cells of it join to `seeds`.
    Cells flood(const Cells& seeds, const Cells& within) const {
        Cells reached = seeds & within;
        for (Cells next = around(reached) & within; !(next ^ reached).isEmpty();
             next = around(reached) & within) {
            reached = next;
        }
        return reached;
    }

    Cells anchored(const Cells& bubbles) const { return flood(ceiling_, bubbles); }

private:
    Geometry geometry_;
    Slot origin_;
    Cells all_;
    Cells ceiling_;
};

} // namespace popsmith::POPSMITH_KERNEL
