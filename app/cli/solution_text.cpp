#include "app/cli/solution_text.h"

#include "app/cli/terminal.h"
#include "app/jobs/wording.h"
#include "app/render/swatches.h"

#include <fmt/color.h>

namespace popsmith {
namespace {

std::string cellText(Colour colour, bool inColour) {
    std::string text{' ', letterOf(colour), ' '};
    if (!inColour || !isFilled(colour)) {
        return text;
    }
    const Swatch swatch = swatchOf(colour);
    const fmt::color ink = swatch.isLight() ? fmt::color::black : fmt::color::white;
    return fmt::format(fmt::bg(fmt::rgb(swatch.red, swatch.green, swatch.blue)) | fmt::fg(ink),
                       "{}", text);
}

/// Rows and columns are numbered, so that the moves can be followed.
std::string boardText(const Board& board, bool inColour) {
    const Geometry& geometry = board.geometry();
    // A hex cell is four characters wide, so that a row can be set in by half of one.
    const bool hex = geometry.grid() == Grid::hex;
    const std::string gap = hex ? " " : "";
    std::string text = "    ";
    for (int col = 0; col < geometry.width(); ++col) {
        text += fmt::format("{:>2} {}", (col + 1) % 100, gap);
    }
    geometry.forEachCell([&](Cell cell) {
        if (cell.col == 0) {
            text += fmt::format("\n{:>3} {}", cell.row + 1, hex && cell.row % 2 == 1 ? "  " : "");
        }
        text += cellText(board[cell], inColour) + gap;
    });
    return text + '\n';
}

} // namespace

std::string asText(const SolvedLevel& solved, bool inColour) {
    const Level& level = solved.level;
    const std::string name = printable(QString::fromStdString(level.about.name));
    std::string text =
        fmt::format("Level {}{}{} ({})\n{}", solved.number, name.empty() ? "" : ": ", name,
                    nameOf(gameNames, level.rules.game), boardText(level.board, inColour));
    Referee referee(level);
    for (const Move& move : solved.solution.moves) {
        const Effect effect = referee.play(move).value_or(Effect{});
        text += fmt::format("{:>4}. {}: {}\n", referee.movesMade(), Wording::of(move).toStdString(),
                            Wording::of(effect, level.rules.game).toStdString());
    }
    if (const auto& outcome = solved.solution.outcome;
        outcome && outcome->score != referee.points()) {
        text += fmt::format("      end bonus: {}\n", outcome->score - referee.points());
    }
    if (solved.hasOpening) {
        text += "Among the lines that begin with the opening:\n";
    }
    for (const QString& line : Wording::verdict(solved.solution, level.rules, solved.goal)) {
        text += printable(line) + '\n';
    }
    return text;
}

} // namespace popsmith
