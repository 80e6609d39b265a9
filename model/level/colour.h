#pragma once

#include <optional>
#include <span>
#include <string>

namespace popsmith {

/// What a slot holds. The value is the character that a level file uses: `a` to `z` are colours.
enum class Colour : char { wall = '#', none = '.' };

inline constexpr int maxColours = 26;

constexpr char letterOf(Colour colour) {
    return static_cast<char>(colour);
}

constexpr bool isFilled(Colour colour) {
    return letterOf(colour) >= 'a';
}

/// From 0 for `a`.
constexpr int indexOf(Colour colour) {
    return letterOf(colour) - 'a';
}

constexpr Colour colourAt(int index) {
    return static_cast<Colour>('a' + index);
}

constexpr std::optional<Colour> colourOfLetter(char letter) {
    if (letter < 'a' || letter > 'z') {
        return std::nullopt;
    }
    return static_cast<Colour>(letter);
}

inline std::string lettersOf(std::span<const Colour> colours) {
    std::string letters;
    for (const Colour colour : colours) {
        letters += letterOf(colour);
    }
    return letters;
}

} // namespace popsmith
