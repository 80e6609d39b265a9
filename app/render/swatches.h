#pragma once

#include "model/level/colour.h"

#include <array>

namespace popsmith {

/// How a colour looks, on screen and in a terminal.
struct Swatch {
    int red;
    int green;
    int blue;

    /// Whether dark text reads better on it than light.
    constexpr bool isLight() const { return 3 * red + 6 * green + blue > 1450; }
};

constexpr Swatch swatchOf(Colour colour) {
    // The first few are the furthest apart, as most levels use no more.
    constexpr std::array<int, maxColours> table{
        0xE5484D, 0x3B82F6, 0x3DB865, 0xF7CE2E, 0xA259E6, 0xF98A2B, 0x35D0DC, 0xF78FC8, 0x9A6A43,
        0xB4E04A, 0xE9ECF2, 0x7B8494, 0x148F85, 0x4B48C9, 0xA3203F, 0xFFC9A3, 0x858A24, 0xA9CCFF,
        0xD62BB4, 0xA8F0CB, 0x1F6B38, 0xD5BDF7, 0xC4961A, 0x23628F, 0x6D2E85, 0xFFF5AD};
    const int rgb = table[indexOf(colour)];
    return {rgb >> 16, rgb >> 8 & 255, rgb & 255};
}

} // namespace popsmith
