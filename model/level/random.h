#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace popsmith {

/// Spreads every bit of `value` over the result (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31U);
}

/// From 0 up to, but not including, 1.
constexpr float fractionOf(std::uint64_t bits) {
    return static_cast<float>(bits >> 40U) / (1U << 24U);
}

/// Our own generator and distributions: the standard library's differ between platforms.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

    std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15U); }
    float fraction() { return fractionOf(next()); }
    int below(std::size_t end) { return static_cast<int>(((next() >> 32U) * end) >> 32U); }

    template <class Item>
    void shuffle(std::span<Item> items) {
        for (std::size_t count = items.size(); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace popsmith
