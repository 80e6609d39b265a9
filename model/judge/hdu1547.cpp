#include "model/judge/hdu1547.h"

#include <fmt/core.h>

namespace popsmith::hdu1547 {
namespace {

constexpr Alphabet alphabet = Alphabet(colourLetters, "E", "a-z E").inEitherCase();

} // namespace

std::optional<Case> readCase(TokenReader& input) {
    if (!input.beginCase()) {
        return std::nullopt;
    }
    const int height = input.integer(1, Geometry::maxSide);
    const int width = input.integer(Geometry::minWidth(Grid::hex), Geometry::maxSide);
    const Geometry geometry(Grid::hex, width, height);
    const int row = input.integer(1, height) - 1;
    const int col = input.integer(1, geometry.rowLength(row)) - 1;
    return Case{input.board(geometry, alphabet), {row, col}};
}

std::string writeCase(const Case& shot) {
    const Geometry& geometry = shot.board.geometry();
    return fmt::format("{} {} {} {}\n{}", geometry.height(), geometry.width(), shot.shot.row + 1,
                       shot.shot.col + 1, writeRows(shot.board, alphabet));
}

void writeAnswer(std::ostream& output, int removed) {
    output << removed << '\n';
}

} // namespace popsmith::hdu1547
