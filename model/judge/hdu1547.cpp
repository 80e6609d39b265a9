#include "model/judge/hdu1547.h"

namespace popsmith::hdu1547 {

std::optional<Case> readCase(TokenReader& input) {
    static constexpr Alphabet alphabet(colourLetters, "E", "a-z E");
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

void writeAnswer(std::ostream& output, int removed) {
    output << removed << '\n';
}

} // namespace popsmith::hdu1547
