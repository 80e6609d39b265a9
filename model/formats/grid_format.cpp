#include "model/formats/foreign_formats.h"
#include "model/formats/text_lines.h"
#include "model/formats/typed_row.h"
#include "model/level/row_reader.h"

#include <QRegularExpression>

#include <algorithm>
#include <cctype>

namespace popsmith {
namespace {

using TypedRows = std::span<TypedRow>;

constexpr Alphabet lowerCase(colourLetters, ".- ", "a-z . -");
constexpr Alphabet upperCase("ABCDEFGHIJKLMNOPQRSTUVWXYZ", ".- ", "A-Z . -");
constexpr Alphabet digitsAndEmpty("123456789", ".- 0", "0-9 . -");
constexpr Alphabet tenDigits("1234567890", ".- ", "0-9 . -");

bool isSpeltIn(const TypedRow& row, const Alphabet& alphabet) {
    return std::ranges::none_of(
        row.cells, [&](char symbol) { return alphabet.meaningOf(symbol) == Colour::wall; });
}

/// The one that most of the cells are in.
const Alphabet& alphabetOf(TypedRows rows, Zero zero) {
    const std::array alphabets{&lowerCase, &upperCase,
                               zero == Zero::empty ? &digitsAndEmpty : &tenDigits};
    std::array<int, alphabets.size()> votes{};
    for (const TypedRow& row : rows) {
        for (std::size_t index = 0; index < votes.size(); ++index) {
            votes[index] += static_cast<int>(std::ranges::count_if(row.cells, [&](char symbol) {
                return alphabets[index]->meaningOf(symbol) != Colour::wall;
            }));
        }
    }
    return *alphabets[std::ranges::max_element(votes) - votes.begin()];
}

/// Whether a line that is not all cells is still mostly cells, and about as long as the next.
bool isRowWithASlip(const TypedRow& row, const TypedRow& next) {
    if (row.runTogether) {
        return &next != &row && next.runTogether && !row.cells.empty() &&
               row.words.size() == next.words.size();
    }
    static const QRegularExpression gap(R"([ \t,;"]+)");
    const auto fieldsOf = [](const TypedRow& line) {
        return QString::fromUtf8(line.words.substr(0, 4096)).split(gap);
    };
    const QStringList fields = fieldsOf(row);
    static const QRegularExpression cell("^[a-zA-Z0-9.-]$");
    const qsizetype cells = fields.filter(cell).size();
    return 2 * cells > fields.size() && std::abs(fields.size() - fieldsOf(next).size()) <= 1;
}

/// Whether the first line is words. In doubt it is a row, so that a typing slip gets its message.
bool startsWithTitle(TypedRows rows) {
    const TypedRow& first = rows.front();
    const TypedRows rest = rows.subspan(1);
    const bool hasBoard = !rest.empty() && rest[0].stray.empty();
    if (hasBoard && first.runTogether &&
        first.words.find_first_not_of("0123456789") == std::string_view::npos) {
        return std::ranges::any_of(
            rest[0].cells, [](char symbol) { return symbol >= 'A'; }); // A number over letters.
    }
    const auto foreign = std::ranges::count_if(first.words, [&](char symbol) {
        const auto hasIt = [=](const TypedRow& row) {
            return row.cells.find(symbol) != std::string::npos;
        };
        return (symbol & 0x80) != 0 ||
               (std::isalpha(symbol) != 0 && std::ranges::none_of(rest, hasIt));
    });
    if (foreign == 0) {
        return false;
    }
    if (!first.stray.empty()) {
        return !isRowWithASlip(first, rest.empty() ? first : rest[0]);
    }
    if (!first.runTogether || first.length() < 2) {
        return false;
    }
    if (!hasBoard) {
        return !isSpeltIn(first, alphabetOf(rows.first(1), Zero::empty));
    }
    const int longer = first.length() - rest[0].length();
    if (rest[0].runTogether && foreign == 1 && std::abs(longer) <= 2) {
        return false;
    }
    const bool fits = rest[0].runTogether && (longer == 0 || longer == 1) &&
                      (rest.size() < 2 || rest[1].length() == first.length());
    return !isSpeltIn(first, alphabetOf(rest, Zero::empty)) ||
           (!fits && first.cells.find_first_of(".-") == std::string::npos);
}

/// Where typed rows disagree, the one that is out of step gets the blame.
int widthOf(TypedRows rows) {
    if (!rows.front().runTogether) {
        return std::ranges::max_element(rows, {}, &TypedRow::length)->length();
    }
    const bool firstIsOdd = rows.size() > 2 && rows[1].length() == rows[2].length();
    return rows[firstIsOdd ? 1 : 0].length();
}

/// Every second row is short. A square board's blank corner may look so too, but has no cell above.
bool isStaggered(TypedRows rows, int width) {
    bool overhangs = false;
    for (std::size_t row = 1; row < rows.size(); row += 2) {
        if (rows[row].length() == width) {
            return false;
        }
        overhangs = overhangs || rows[row - 1].length() == width;
    }
    return overhangs && width >= Geometry::minWidth(Grid::hex);
}

/// A spreadsheet may set the short rows in by an empty field. That shows where one reaches the end.
void dropIndents(TypedRows rows) {
    bool indented = rows.front().cells.front() != TypedRow::blank;
    for (std::size_t row = 1; row < rows.size(); row += 2) {
        indented = indented && rows[row].cells.front() == TypedRow::blank;
    }
    indented = indented && !isStaggered(rows, widthOf(rows));
    for (std::size_t row = 1; indented && row < rows.size(); row += 2) {
        rows[row].cells.erase(0, 1);
    }
}

Level levelOf(TypedRows rows, std::optional<Game> game, Zero zero) {
    const Alphabet& alphabet = alphabetOf(rows, zero);
    for (int index = 0; const TypedRow& row : rows) {
        row.refuseStray(index++, alphabet);
    }
    if (game != Game::collapse) {
        dropIndents(rows);
    }
    const int width = widthOf(rows);
    const Rules rules{.game =
                          game.value_or(isStaggered(rows, width) ? Game::shoot : Game::collapse)};
    Board board(
        checkedGeometry(gridOf(rules.game), width, rows.size(), {.line = rows.front().line}));
    for (int index = 0; const TypedRow& row : rows) {
        row.readInto(board, index++, alphabet);
    }
    return {std::move(board), rules};
}

} // namespace

Imported readGrid(std::string_view text, const ReadOptions& options) {
    Imported read;
    std::vector<TypedRow> block;
    std::string name;
    int nameLine = 0;
    const auto endBlock = [&] {
        TypedRows rows = block;
        for (; !rows.empty() && startsWithTitle(rows); rows = rows.subspan(1)) {
            name.append(name.empty() ? "" : " ").append(trimmed(rows.front().words, "# "));
            nameLine = rows.front().line;
        }
        if (!rows.empty()) {
            if (std::ranges::any_of(rows, [](const TypedRow& row) {
                    return row.cells.find('0') != std::string::npos;
                })) {
                read.withZero.push_back(static_cast<int>(read.pack.levels.size()));
            }
            addLevel(read.pack.levels,
                     levelOf(rows, options.game, options.zero.value_or(Zero::empty)))
                .about.name = std::exchange(name, {});
        }
        block.clear();
    };
    forEachLine(text, [&](std::string_view line, int number) {
        if (TypedRow row(line, number);
            row.isBlank() || (number == 1 && line.starts_with("sep="))) {
            endBlock();
        } else if (block.size() > std::size_t{2} * Geometry::maxSide) {
            throw InputError(Fault::boardTooLarge, {.line = number},
                             {std::to_string(Geometry::maxSide)});
        } else {
            block.push_back(std::move(row));
        }
    });
    endBlock();
    if (!name.empty()) {
        throw InputError(Fault::wordsWithoutBoard, {.line = nameLine}, {excerptOf(name)});
    }
    return read;
}

std::string writeGrid(const Board& board, std::string_view separator) {
    return writeRows(board, levelAlphabet, separator);
}

} // namespace popsmith
