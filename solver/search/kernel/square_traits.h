#pragma once

#include "solver/search/kernel/packed_square.h"

namespace popsmith::POPSMITH_KERNEL {

/// Hashes each strip of four columns, the foot of each, and three bands along the whole floor.
/// What is low on a board lasts longest, so variety matters most there.
template <class Cells, int depth>
Traits traitsOf(const PackedSquare<Cells, depth>& board) {
    using Packed = PackedSquare<Cells, depth>;
    using Lane = typename Cells::Lane;
    constexpr int strips = Cells::width / 4;
    constexpr int wordsPerStrip = Packed::wordsPerPlane / strips;
    constexpr auto lowRows = [](unsigned count) {
        return ~Word{0} / static_cast<Lane>(~Lane{0}) * ((1U << count) - 1);
    };
    std::array<Word, Packed::words> words;
    board.store(words.data());
    std::array<Word, 2 * strips + 3> parts{};
    static_assert(parts.size() <= std::tuple_size_v<Traits>);
#pragma GCC unroll 32
    for (int index = 0; index < Packed::words; ++index) {
        const int strip = index % Packed::wordsPerPlane / wordsPerStrip;
        const Word multiplier = scramble(index + 1) | 1U;
        parts[0] += (words[index] & lowRows(1)) * multiplier;
        parts[1] += (words[index] & lowRows(3)) * multiplier;
        parts[2] += (words[index] & lowRows(6)) * multiplier;
        parts[3 + 2 * strip] += (words[index] & lowRows(4)) * multiplier;
        parts[4 + 2 * strip] += words[index] * multiplier;
    }
    Traits traits{};
    for (std::size_t trait = 0; trait < parts.size(); ++trait) {
        const Word folded = parts[trait] ^ parts[trait] >> 32U;
        traits[trait] = static_cast<std::uint32_t>(folded * (scramble(trait + 1) | 1U) >> 32U);
    }
    return traits;
}

} // namespace popsmith::POPSMITH_KERNEL
