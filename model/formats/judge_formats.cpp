#include "model/formats/foreign_formats.h"
#include "model/judge/hdu1547.h"
#include "model/judge/poj1027.h"

#include <sstream>

namespace popsmith {
namespace {

/// Calls `read(input, levels)`. A spreadsheet's separators and quotes count as spaces.
template <class Read>
Imported readCases(std::string_view text, Read read) {
    std::string words(text);
    std::ranges::replace_if(
        words, [](char byte) { return byte == ',' || byte == ';' || byte == '"'; }, ' ');
    std::istringstream stream(std::move(words));
    TokenReader input(stream);
    Imported imported;
    read(input, imported.pack.levels);
    return imported;
}

} // namespace

Imported readHdu1547(std::string_view text, const ReadOptions& /*options*/) {
    return readCases(text, [](TokenReader& input, std::vector<Level>& levels) {
        while (auto next = hdu1547::readCase(input)) {
            addLevel(levels, {.board = std::move(next->board),
                              .rules = hdu1547::rules(),
                              .judgeMoves = Line{{next->shot}}});
        }
    });
}

Imported readPopstar(std::string_view text, const ReadOptions& options) {
    return readCases(text, [&](TokenReader& input, std::vector<Level>& levels) {
        while (auto next = popstar::readCase(input, options.variant.origin)) {
            addLevel(levels, {.board = std::move(next->board),
                              .rules = options.variant.rules(),
                              .judgeMoves = std::move(next->clicks)});
        }
    });
}

Imported readPoj1027(std::string_view text, const ReadOptions& /*options*/) {
    return readCases(text, [](TokenReader& input, std::vector<Level>& levels) {
        for (int games = poj1027::readGameCount(input); games > 0; --games) {
            addLevel(levels, {poj1027::readGame(input), poj1027::rules()});
        }
        input.expectEnd();
    });
}

} // namespace popsmith
