#include "model/judge/popstar.h"

namespace popsmith::popstar {

std::optional<Case> readCase(TokenReader& input, Origin origin) {
    constexpr int maxClicks = 10'000'000;
    if (!input.beginCase()) {
        return std::nullopt;
    }
    const int side = input.integer(1, Geometry::maxSide);
    const int clicks = input.integer(0, maxClicks);
    Case read{Board(Geometry(Grid::square, side, side)), {}};
    read.board.geometry().forEachCell(
        [&](Cell cell) { read.board[cell] = colourAt(input.integer(1, maxColours) - 1); });
    for (int click = 0; click < clicks; ++click) {
        const int row = input.integer(1, side);
        const int col = input.integer(1, side);
        read.clicks.push_back({origin == Origin::top ? row - 1 : side - row, col - 1});
    }
    return read;
}

void writeAnswer(std::ostream& output, Colour clicked, int removed) {
    if (!isFilled(clicked)) {
        output << "empty!\n";
    } else if (removed == 0) {
        output << "only one!\n";
    } else {
        output << removed << '\n';
    }
}

} // namespace popsmith::popstar
