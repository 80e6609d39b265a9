#include "model/judge/popstar.h"

#include <fmt/core.h>

namespace popsmith::popstar {

std::optional<Case> readCase(TokenReader& input, Origin origin) {
    constexpr int mostClicksRead = 10'000'000;
    if (!input.beginCase()) {
        return std::nullopt;
    }
    const int side = input.integer(1, Geometry::maxSide);
    const int clicks = input.integer(0, mostClicksRead);
    Case read{Board(Geometry(Grid::square, side, side)), {}};
    read.board.geometry().forEachCell(
        [&](Cell cell) { read.board[cell] = colourAt(input.integer(1, maxColours) - 1); });
    for (int click = 0; click < clicks; ++click) {
        const int row = input.integer(1, side);
        const int col = input.integer(1, side);
        read.clicks.push_back({{origin == Origin::top ? row - 1 : side - row, col - 1}});
    }
    return read;
}

std::string writeCase(const Case& game, Origin origin) {
    static constexpr Alphabet digits("1234567", "", "1-7");
    const int side = game.board.geometry().width();
    std::string text =
        fmt::format("{} {}\n{}", side, game.clicks.size(), writeRows(game.board, digits, " "));
    for (const Move& click : game.clicks) {
        text += fmt::format("{} {}\n",
                            origin == Origin::top ? click.cell.row + 1 : side - click.cell.row,
                            click.cell.col + 1);
    }
    return text;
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
