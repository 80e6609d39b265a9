#include "model/level/row_reader.h"

#include <algorithm>
#include <string>

namespace popsmith {
namespace {

bool startsCharacter(char byte) {
    return (byte & 0xC0) != 0x80;
}

} // namespace

std::string_view firstCharacter(std::string_view text) {
    return {text.begin(), std::find_if(text.begin() + 1, text.end(), startsCharacter)};
}

std::string excerptOf(std::string_view text) {
    constexpr std::size_t longest = 40;
    if (text.size() <= longest) {
        return std::string(text);
    }
    return std::string(text.begin(),
                       std::find_if(text.begin() + longest, text.end(), startsCharacter)) +
           "...";
}

Geometry checkedGeometry(Grid grid, std::size_t width, std::size_t height, const Place& place) {
    if (height == 0) {
        throw InputError(Fault::noRows, place);
    }
    if (std::max(width, height) > Geometry::maxSide) {
        throw InputError(Fault::boardTooLarge, place, {std::to_string(Geometry::maxSide)});
    }
    if (std::cmp_less(width, Geometry::minWidth(grid))) {
        throw InputError(Fault::boardTooNarrow, place, {std::to_string(Geometry::minWidth(grid))});
    }
    return {grid, static_cast<int>(width), static_cast<int>(height)};
}

Level& addLevel(std::vector<Level>& levels, Level level) {
    if (levels.size() == Pack::maxLevels) {
        throw InputError(Fault::tooManyLevels, {}, {std::to_string(Pack::maxLevels)});
    }
    return levels.emplace_back(std::move(level));
}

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
                              std::string(firstCharacter(text.substr(col))),
                              std::string(alphabet.summary())});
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

std::string writeRows(const Board& board, const Alphabet& alphabet, std::string_view separator) {
    std::string text;
    board.geometry().forEachCell([&](Cell cell) {
        text += alphabet.symbolOf(board[cell]);
        text += cell.col + 1 < board.geometry().rowLength(cell.row) ? separator : "\n";
    });
    return text;
}

} // namespace popsmith
