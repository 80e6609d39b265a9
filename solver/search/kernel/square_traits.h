#pragma once

#include "solver/search/kernel/packed_square.h"

namespace popsmith::POPSMITH_KERNEL {

/// Hashes each quarter of the columns, and the bottom three rows.
template <class Cells, int depth>
std::array<std::uint32_t, Appraisal::traitCount> traitsOf(const PackedSquare<Cells, depth>& board) {
    using Packed = PackedSquare<Cells, depth>;
    using Lane = typename Cells::Lane;
    constexpr int wordsPerQuarter = Packed::wordsPerPlane / 4;
    constexpr Word bottomRows = ~Word{0} / static_cast<Lane>(~Lane{0}) * 7;
    std::array<Word, Packed::words> words;
    board.store(words.data());
    std::array<Word, Appraisal::traitCount> parts{};
#pragma GCC unroll 32
    for (int index = 0; index < Packed::words; ++index) {
        const Word multiplier = scramble(index + 1) | 1U;
        parts[index % Packed::wordsPerPlane / wordsPerQuarter] += words[index] * multiplier;
        parts[4] += (words[index] & bottomRows) * multiplier;
    }
    std::array<std::uint32_t, Appraisal::traitCount> traits{};
    for (int trait = 0; trait < Appraisal::traitCount; ++trait) {
        traits[trait] = static_cast<std::uint32_t>(scramble(parts[trait]));
    }
    return traits;
}

} // namespace popsmith::POPSMITH_KERNEL
