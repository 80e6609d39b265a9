#pragma once

#include "solver/search/kernel/target.h"

// The few vector operations that the compiler's vector extension has no good spelling for.
// This is the only file that differs between instruction sets.

namespace popsmith::POPSMITH_KERNEL {

#ifdef POPSMITH_KERNEL_AVX2
inline constexpr int vectorBytes = 32;
#else
inline constexpr int vectorBytes = 16;
#endif

template <class Lane>
struct VectorOf {
    // NOLINTBEGIN(modernize-use-using): GCC ignores these attributes on a dependent alias.
    typedef Lane Type __attribute__((vector_size(vectorBytes)));
    typedef Lane Loose __attribute__((vector_size(vectorBytes), aligned(1), may_alias));
    // NOLINTEND(modernize-use-using)
};

template <class Lane>
using Vector = typename VectorOf<Lane>::Type;
using Bytes = Vector<std::uint8_t>;
using Shorts = Vector<std::int16_t>;
using Ints = Vector<std::int32_t>;
using Quads = Vector<std::uint64_t>;

template <class Lane>
Vector<Lane> loadVector(const void* from) {
    return *static_cast<const typename VectorOf<Lane>::Loose*>(from);
}

template <class Lane>
void storeVector(Vector<Lane> vector, void* to) {
    *static_cast<typename VectorOf<Lane>::Loose*>(to) = vector;
}

// NOLINTBEGIN(portability-simd-intrinsics)
#ifdef POPSMITH_KERNEL_AVX2

inline bool isZero(Quads vector) {
    return _mm256_testz_si256(__m256i(vector), __m256i(vector)) != 0;
}

/// The index of the first byte that is not zero, or `vectorBytes`.
inline int firstSetByte(Quads vector) {
    return std::countr_one(
        static_cast<unsigned>(_mm256_movemask_epi8(__m256i(Bytes(vector) == 0))));
}

/// The bytes of `low` and then `high`, from `offset` on.
template <int offset>
Quads bytesFrom(Quads low, Quads high) {
    const __m256i middle = _mm256_permute2x128_si256(__m256i(low), __m256i(high), 0x21);
    if constexpr (offset < 16) {
        return Quads(_mm256_alignr_epi8(middle, __m256i(low), offset));
    } else {
        return Quads(_mm256_alignr_epi8(__m256i(high), middle, offset - 16));
    }
}

inline Bytes bitsInEachByte(Quads vector) {
    const __m256i bitsInNibble =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    return Bytes(_mm256_shuffle_epi8(bitsInNibble, __m256i(Bytes(vector) & 15))) +
           Bytes(_mm256_shuffle_epi8(bitsInNibble, __m256i(Bytes(vector >> 4) & 15)));
}

inline int sumOf(Bytes bytes) {
    const __m256i sums = _mm256_sad_epu8(__m256i(bytes), _mm256_setzero_si256());
    const __m128i pair = _mm256_castsi256_si128(sums) + _mm256_extracti128_si256(sums, 1);
    return _mm_cvtsi128_si32(pair + _mm_unpackhi_epi64(pair, pair));
}

/// Multiplies lane by lane, and adds each two neighbouring products.
inline Ints pairProducts(Shorts a, Shorts b) {
    return Ints(_mm256_madd_epi16(__m256i(a), __m256i(b)));
}

#else

inline bool isZero(Quads vector) {
    return (vector[0] | vector[1]) == 0;
}

inline int firstSetByte(Quads vector) {
    return (vector[0] != 0 ? std::countr_zero(vector[0]) : 64 + std::countr_zero(vector[1])) / 8;
}

template <int offset>
Quads bytesFrom(Quads low, Quads high) {
    const Quads middle{low[1], high[0]};
    if constexpr (offset < 8) {
        return low >> (8 * offset) | middle << (64 - 8 * offset);
    } else {
        return middle >> (8 * offset - 64) | high << (128 - 8 * offset);
    }
}

inline Bytes bitsInEachByte(Quads vector) {
    vector -= vector >> 1 & 0x5555555555555555U;
    vector = (vector & 0x3333333333333333U) + (vector >> 2 & 0x3333333333333333U);
    return Bytes((vector + (vector >> 4)) & 0x0F0F0F0F0F0F0F0FU);
}

inline int sumOf(Bytes bytes) {
    constexpr std::uint64_t evenBytes = 0x00FF00FF00FF00FFU;
    const Quads pairs = (Quads(bytes) & evenBytes) + (Quads(bytes) >> 8 & evenBytes);
    return static_cast<int>((pairs[0] + pairs[1]) * 0x0001000100010001U >> 48U);
}

inline Ints pairProducts(Shorts a, Shorts b) {
#ifdef __SSE2__ // Part of every x86-64 processor.
    return Ints(__builtin_ia32_pmaddwd128(a, b));
#else
    return Ints{a[0] * b[0] + a[1] * b[1], a[2] * b[2] + a[3] * b[3], a[4] * b[4] + a[5] * b[5],
                a[6] * b[6] + a[7] * b[7]};
#endif
}

#endif
// NOLINTEND(portability-simd-intrinsics)

static_assert(std::endian::native == std::endian::little, "lanes are shifted as bytes");

} // namespace popsmith::POPSMITH_KERNEL
