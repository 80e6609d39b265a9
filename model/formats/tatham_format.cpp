#include "model/formats/foreign_formats.h"
#include "model/formats/text_lines.h"
#include "model/level/refusals.h"

#include <QRegularExpression>
#include <fmt/core.h>

namespace popsmith {
namespace {

constexpr Alphabet tathamDigits("123456789", "0", "0-9");

Level levelOfId(std::string_view id, const Place& place) {
    static const QRegularExpression header(R"(^(\d{1,9})x(\d{1,9})(?:c\d)?(?:s([12]))?r?:)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = header.match(QString::fromUtf8(id.substr(0, 32)));
    if (!match.hasMatch()) {
        throw InputError(Fault::notAGameId, place, {excerptOf(id)});
    }
    Board board(checkedGeometry(Grid::square, match.captured(1).toUInt(),
                                match.captured(2).toUInt(), place));
    const Geometry& geometry = board.geometry();
    std::string cells;
    std::string_view rest = id.substr(match.capturedEnd());
    for (; !rest.empty() && std::ssize(cells) <= geometry.cellCount();) {
        const std::size_t end = std::min(rest.find_first_of(",;\t "), rest.size());
        if (end > 1) {
            throw InputError(Fault::expectedInteger, place,
                             {excerptOf(rest.substr(0, end)), "0", "9"});
        }
        cells += rest.substr(0, end);
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    if (std::ssize(cells) != geometry.cellCount()) {
        throw InputError(Fault::cellCount, place, {std::to_string(geometry.cellCount())});
    }
    for (int row = 0; row < geometry.height(); ++row) {
        readRow(board, row, cells.substr(row * geometry.width(), geometry.width()), tathamDigits,
                place);
    }
    return {std::move(board),
            {.statedScoring = match.captured(3) == u"1" ? scorings::tatham1 : scorings::tatham2}};
}

} // namespace

Imported readTatham(std::string_view text, const ReadOptions& /*options*/) {
    Imported imported;
    forEachLine(text, [&](std::string_view line, int number) {
        if (const std::string_view id = trimmed(line, " \t\r\",;"); !id.empty()) {
            addLevel(imported.pack.levels, levelOfId(id, {.line = number}));
        }
    });
    return imported;
}

std::string writeTatham(const Level& level) {
    const Geometry& geometry = level.board.geometry();
    requireGame(level, level.rules.game == Game::collapse);
    requireSize(level, geometry.cellCount() > 1, "≥ 2 × 1");
    requireFirstColours(level, 9);
    const std::vector<Colour> colours = coloursIn(level.board.colourCounts());
    std::string id = fmt::format("{}x{}c{}s{}:", geometry.width(), geometry.height(),
                                 std::max(3, colours.empty() ? 0 : indexOf(colours.back()) + 1),
                                 level.rules.scoring() == scorings::tatham1 ? 1 : 2);
    geometry.forEachCell(
        [&](Cell cell) { id.append({tathamDigits.symbolOf(level.board[cell]), ','}); });
    id.back() = '\n';
    return id;
}

} // namespace popsmith
