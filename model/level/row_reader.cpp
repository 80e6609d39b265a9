#include "model/level/row_reader.h"

#include <algorithm>
#include <string>

namespace popsmith {
namespace {

/// The whole UTF-8 character that starts `text`, so that a message can show it.
std::string firstCharacter(std::string_view text) {
    const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
    return {text.begin(), std::find_if(text.begin() + 1, text.end(), startsCharacter)};
}

} // namespace

void readRow(Board& board, int row, std::string_view text, const Alphabet& alphabet,
             const Place& place) {
    using std::to_string;
    const Geometry geometry = board.geometry();
    const auto length = static_cast<std::size_t>(geometry.rowLength(row));
    for (std::size_t col = 0; col < text.size(); ++col) {
        const Colour colour = alphabet.meaningOf(text[col]);
        if (colour == Colour::wall) {
            throw InputError(Fault::badCell, place,
                             {to_string(row + 1), to_string(col + 1),
                              firstCharacter(text.substr(col)), std::string(alphabet.summary())});
        }
        if (col < length) {
            board[geometry.slotOf({row, static_cast<int>(col)})] = colour;
        }
    }
    if (text.size() != length) {
        throw InputError(Fault::rowLength, place,
                         {to_string(row + 1), to_string(text.size()), to_string(length)});
    }
}

} // namespace popsmith
