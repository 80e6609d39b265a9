#include "model/judge/poj1027.h"

#include <fmt/core.h>

#include <limits>

namespace popsmith::poj1027 {
namespace {

constexpr Alphabet ballAlphabet = Alphabet("RGB", "", "R G B").inEitherCase();

} // namespace

int readGameCount(TokenReader& input) {
    return input.integer(0, std::numeric_limits<int>::max() - 1);
}

Board readGame(TokenReader& input) {
    if (!input.beginCase()) {
        input.fail(Fault::endsEarly);
    }
    return input.board(Geometry(Grid::square, boardWidth, boardHeight), ballAlphabet);
}

std::string writeGame(const Board& board) {
    return '\n' + writeRows(board, ballAlphabet);
}

void writeAnswer(std::ostream& output, int number, const Report& report) {
    output << fmt::format("{}Game {}:\n\n", number == 1 ? "" : "\n", number);
    for (int index = 0; const Removal& move : report.moves) {
        output << fmt::format("Move {} at ({},{}): removed {} balls of color {}, got {} points.\n",
                              ++index, boardHeight - move.cell.row, move.cell.col + 1, move.balls,
                              ballAlphabet.symbolOf(move.colour), move.points);
    }
    output << fmt::format("Final score: {}, with {} balls remaining.\n", report.score, report.left);
}

} // namespace popsmith::poj1027
