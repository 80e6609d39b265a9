#include "model/formats/foreign_formats.h"
#include "model/formats/popsmith_format.h"
#include "model/formats/text_lines.h"

namespace popsmith {

namespace {

/// A pack's levels on the other grid keep their own game.
void setGame(std::vector<Level>& levels, Game game) {
    bool isUsed = false;
    for (Level& level : levels) {
        if (gridOf(level.rules.game) == gridOf(game)) {
            level.rules.game = game;
            isUsed = true;
        }
    }
    if (!isUsed) {
        throw InputError(Fault::gameOfOtherGrid, {}, {std::string(nameOf(gameNames, game))});
    }
}

} // namespace

const FormatInfo& infoOf(Format format) {
    const auto readOwn = [](std::string_view text, const ReadOptions&) {
        return Imported{readPopsmith(text)};
    };
    const auto writePlainGrid = [](const Level& level) { return writeGrid(level.board, ""); };
    static const std::array<FormatInfo, formatNames.size()> table{{
        {{"popsmith"}, readOwn, nullptr, ""},
        {{"txt", "csv", "tsv"}, readGrid, writePlainGrid, "\n"},
        {{}, readFrozenBubble, writeFrozenBubble, "\n"},
        {{"ids"}, readTatham, writeTatham, ""},
        {{"tmx"}, readTmx, writeTmx},
        {{"tmj"}, readTmj, writeTmj},
        {{"in"}, readHdu1547, nullptr, ""},
        {{"in"}, readPopstar, nullptr, ""},
        {{"in"}, readPoj1027, nullptr, ""},
        {{"png"}},
        {{"svg"}},
    }};
    return table[static_cast<int>(format)];
}

std::optional<Format> formatOfSuffix(std::string_view suffix) {
    const auto hasIt = [&](const Named<Format>& format) {
        return std::ranges::count(infoOf(format.value).suffixes, suffix) > 0;
    };
    if (std::ranges::count_if(formatNames, hasIt) != 1) {
        return std::nullopt;
    }
    return std::ranges::find_if(formatNames, hasIt)->value;
}

Imported readLevels(std::string_view text, const ReadOptions& options) {
    if (trimmed(text).empty()) {
        throw InputError(Fault::emptyFile);
    }
    const Format format = options.format ? *options.format : detectFormat(text, options);
    if (infoOf(format).read == nullptr) {
        throw InputError(Fault::notLevels);
    }
    Imported imported = infoOf(format).read(text, options);
    imported.format = format;
    if (imported.pack.levels.empty()) {
        throw InputError(Fault::noLevels);
    }
    if (options.game) {
        setGame(imported.pack.levels, *options.game);
    }
    return imported;
}

} // namespace popsmith
