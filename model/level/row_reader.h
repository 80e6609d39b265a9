#pragma once

#include "model/level/input_error.h"
#include "model/level/level.h"

#include <array>
#include <string_view>

namespace popsmith {

/// The characters that a format writes its cells with.
class Alphabet {
public:
    /// The n-th of `colours` is our n-th colour. `summary` lists the alphabet in messages.
    constexpr Alphabet(std::string_view colours, std::string_view empties, std::string_view summary)
        : colours_(colours), empties_(empties), summary_(summary) {
        meanings_.fill(Colour::wall);
        for (int index = 0; const char symbol : colours) {
            meanings_[static_cast<unsigned char>(symbol)] = colourAt(index++);
        }
        for (const char symbol : empties) {
            meanings_[static_cast<unsigned char>(symbol)] = Colour::none;
        }
    }

    /// The same, but a letter that has no meaning takes that of its other case.
    constexpr Alphabet inEitherCase() const {
        Alphabet both = *this;
        for (int letter = 'a'; letter <= 'z'; ++letter) {
            Colour& lower = both.meanings_[letter];
            Colour& upper = both.meanings_[letter - 'a' + 'A'];
            lower = lower == Colour::wall ? upper : lower;
            upper = upper == Colour::wall ? lower : upper;
        }
        return both;
    }

    /// `Colour::wall` for a character outside the alphabet.
    Colour meaningOf(char symbol) const { return meanings_[static_cast<unsigned char>(symbol)]; }
    char symbolOf(Colour colour) const {
        return isFilled(colour) ? colours_[indexOf(colour)] : empties_.front();
    }
    std::string_view summary() const { return summary_; }

private:
    std::array<Colour, 256> meanings_{};
    std::string_view colours_;
    std::string_view empties_;
    std::string_view summary_;
};

inline constexpr std::string_view colourLetters = "abcdefghijklmnopqrstuvwxyz";
inline constexpr Alphabet levelAlphabet(colourLetters, ".", "a-z .");

/// The whole UTF-8 character that starts `text`, which is not empty.
std::string_view firstCharacter(std::string_view text);
/// The start of `text`, for a message.
std::string excerptOf(std::string_view text);

// These two throw `InputError` past a limit.
Geometry checkedGeometry(Grid grid, std::size_t width, std::size_t height, const Place& place);
Level& addLevel(std::vector<Level>& levels, Level level);

/// Fills one row of `board` from a character a cell, or throws an `InputError` at `place`.
void readRow(Board& board, int row, std::string_view text, const Alphabet& alphabet,
             const Place& place);

/// A line for each row.
std::string writeRows(const Board& board, const Alphabet& alphabet,
                      std::string_view separator = "");

} // namespace popsmith
