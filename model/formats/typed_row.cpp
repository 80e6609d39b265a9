#include "model/formats/typed_row.h"

#include "model/formats/text_lines.h"

#include <cctype>

namespace popsmith {
namespace {

constexpr std::string_view delimiters = "\t,;";
constexpr std::string_view wrapping = " \r\"'";

bool isCell(char symbol) {
    const auto byte = static_cast<unsigned char>(symbol);
    return (byte < 0x80 && std::isalnum(byte) != 0) || symbol == '.' || symbol == '-';
}

} // namespace

TypedRow::TypedRow(std::string_view text, int lineNumber)
    : line(lineNumber), words(trimmed(text, " \r\"'\t,;")) {
    // No spreadsheet pads a row to this.
    if (constexpr std::size_t longestLine = 1U << 20U; text.size() > longestLine) {
        throw InputError(Fault::boardTooLarge, {.line = line}, {std::to_string(Geometry::maxSide)});
    }
    // A spreadsheet may hold a whole row, or a title, in one of its cells.
    const bool isDelimited = words.find_first_of(delimiters) != std::string_view::npos ||
                             (words.size() == 1 && text.find_first_of(delimiters) < text.size());
    runTogether = !isDelimited && words.find(' ') == std::string_view::npos;
    if (runTogether) {
        for (std::string_view rest = words; !rest.empty() && add(firstCharacter(rest));) {
            rest.remove_prefix(1);
        }
        return;
    }
    const std::string_view separators = isDelimited ? delimiters : " ";
    for (std::string_view rest = isDelimited ? text : words;;) {
        const std::size_t end = rest.find_first_of(separators);
        const std::string_view field = trimmed(rest.substr(0, end), wrapping);
        if (((isDelimited || !field.empty()) && !add(field)) || end == std::string_view::npos) {
            return;
        }
        rest.remove_prefix(end + 1);
    }
}

bool TypedRow::add(std::string_view field) {
    if (field.size() > 1 || (field.size() == 1 && !isCell(field.front()))) {
        stray = field;
        return false;
    }
    if (cells.size() <= Geometry::maxSide) {
        cells += field.empty() ? blank : field.front();
    } else if (!field.empty()) {
        throw InputError(Fault::boardTooLarge, {.line = line}, {std::to_string(Geometry::maxSide)});
    }
    return true;
}

void TypedRow::refuseStray(int row, const Alphabet& alphabet) const {
    if (!stray.empty()) {
        throw InputError(Fault::badCell, {.line = line},
                         {std::to_string(row + 1), std::to_string(cells.size() + 1),
                          excerptOf(stray), std::string(alphabet.summary())});
    }
}

void TypedRow::readInto(Board& board, int row, const Alphabet& alphabet) const {
    refuseStray(row, alphabet);
    const std::size_t kept = std::max(length(), board.geometry().rowLength(row));
    readRow(board, row, std::string_view(cells).substr(0, kept), alphabet, {.line = line});
}

} // namespace popsmith
