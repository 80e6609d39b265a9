#include "model/formats/foreign_formats.h"
#include "model/formats/text_lines.h"
#include "model/formats/typed_row.h"
#include "model/level/patch.h"
#include "model/level/refusals.h"

namespace popsmith {
namespace {

constexpr int bubblesAcross = 8;
constexpr int rowsInFile = 10;
constexpr Alphabet bubbleDigits("01234567", "- ", "0-7 -");

} // namespace

Imported readFrozenBubble(std::string_view text, const ReadOptions& /*options*/) {
    const Level blank{Board(Geometry(Grid::hex, bubblesAcross, rowsInFile + 2)),
                      {.game = Game::shoot, .dropEvery = 9}};
    Imported imported;
    std::vector<Level>& levels = imported.pack.levels;
    int row = rowsInFile;
    int lastLine = 0;
    forEachLine(text, [&](std::string_view line, int number) {
        const TypedRow typed(line, number);
        if (typed.isBlank()) {
            return;
        }
        if (row == rowsInFile) {
            addLevel(levels, blank);
            row = 0;
        }
        typed.readInto(levels.back().board, row++, bubbleDigits);
        lastLine = number;
    });
    if (row != rowsInFile) {
        throw InputError(Fault::rowsMissing, {.line = lastLine},
                         {std::to_string(row), std::to_string(rowsInFile)});
    }
    return imported;
}

std::string writeFrozenBubble(const Level& level) {
    requireGame(level, level.rules.game == Game::shoot);
    requireSize(level, level.board.geometry().width() == bubblesAcross, "8 × n");
    requireFirstColours(level, bubblesAcross);
    if (level.board.filledCount() == 0) {
        throw InputError(Fault::cannotHoldEmpty);
    }
    const Reshaped held = resized(level.board, {Grid::hex, bubblesAcross, rowsInFile});
    if (!held.lost.empty()) {
        throw InputError(Fault::cannotHoldRow, {},
                         {std::to_string(held.lost.back().row + 1), std::to_string(rowsInFile)});
    }
    std::string text;
    const Geometry& geometry = held.board.geometry();
    geometry.forEachCell([&](Cell cell) {
        text += cell.col == 0 && cell.row % 2 == 1 ? "  " : "";
        text += bubbleDigits.symbolOf(held.board[cell]);
        text += cell.col + 1 < geometry.rowLength(cell.row) ? "   " : "\n";
    });
    return text;
}

} // namespace popsmith
