#include "model/formats/typed_row.h"

#include "model/formats/text_lines.h"
#include "model/level/row_reader.h"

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
    // A spreadsheet may hold a whole row, or a title, in one of its cells.
    const bool isDelimited = words.find_first_of(delimiters) != std::string_view::npos ||
                             (words.size() == 1 && text.find_first_of(delimiters) < text.size());
    runTogether = !isDelimited && words.find(' ') == std::string_view::npos;
    for (std::string_view rest = isDelimited ? text : words; !words.empty();) {
        const std::size_t end = runTogether ? firstCharacter(rest).size()
                                            : rest.find_first_of(isDelimited ? delimiters : " ");
        const std::string_view field = trimmed(rest.substr(0, end), wrapping);
        if (field.size() > 1 || (field.size() == 1 && !isCell(field.front()))) {
            stray = field;
            return;
        }
        if (!field.empty() || isDelimited) {
            cells += field.empty() ? blank : field.front();
        }
        if (!field.empty() && cells.size() > Geometry::maxSide + 1) {
            throw InputError(Fault::boardTooLarge, {.line = line},
                             {std::to_string(Geometry::maxSide)});
        }
        if (end >= rest.size()) {
            return;
        }
        rest.remove_prefix(runTogether ? end : end + 1);
    }
}

} // namespace popsmith
