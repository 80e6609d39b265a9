#include "model/judge/hdu1547.h"
#include "model/judge/poj1027.h"
#include "model/level/random.h"
#include "solver/judge/test_data.h"

#include <functional>

namespace popsmith {
namespace {

Level painted(Geometry geometry, const std::function<Colour(Cell)>& colourOf,
              const std::vector<Cell>& clicks) {
    Level level{Board(geometry),
                {.game = geometry.grid() == Grid::hex ? Game::tap : Game::collapse}};
    geometry.forEachCell([&](Cell cell) { level.board[cell] = colourOf(cell); });
    Line& moves = level.judgeMoves.emplace();
    for (const Cell cell : clicks) {
        moves.push_back({cell});
    }
    return level;
}

Level drawn(Grid grid, const std::vector<std::string_view>& rows, const std::vector<Cell>& clicks) {
    return painted(
        {grid, static_cast<int>(rows[0].size()), static_cast<int>(rows.size())},
        [&](Cell cell) { return static_cast<Colour>(rows[cell.row][cell.col]); }, clicks);
}

/// One group that winds through every second row: the deepest search that a board can force.
Level snake(Geometry geometry) {
    return painted(geometry,
                   [&](Cell cell) {
                       const int turn = cell.row % 4 == 1 ? geometry.rowLength(cell.row) - 1 : 0;
                       return colourAt(cell.row % 2 == 0 || cell.col == turn ? 0 : 1);
                   },
                   {{0, 0}});
}

/// Random but for a block of one colour in the last corner, which the first click takes.
Level crowded(Geometry geometry, int colours, int clickCount) {
    Random random(1);
    const Cell last{geometry.height() - 1, geometry.rowLength(geometry.height() - 1) - 1};
    std::vector<Cell> clicks{last};
    while (std::ssize(clicks) < clickCount) {
        clicks.push_back({random.below(geometry.height()), random.below(geometry.width())});
    }
    return painted(
        geometry,
        [&](Cell cell) {
            return colourAt(
                last.row - cell.row < 3 && last.col - cell.col < 3 ? 0 : random.below(colours));
        },
        clicks);
}

std::vector<Level> hexTraps() {
    const Geometry largest(Grid::hex, hdu1547::maxSide, hdu1547::maxSide);
    return {// Each diagonal of a short row, and cells that touch only if the rows are read wrongly.
            drawn(Grid::hex, {"abcd", "a..", "ca.."}, {{2, 1}}),
            drawn(Grid::hex, {"cba.", ".a.", ".a.."}, {{2, 1}}),
            drawn(Grid::hex, {"abb.", ".a.", ".a.."}, {{1, 1}}),
            // What hangs by a diagonal stays, and what touches only a wall drops.
            drawn(Grid::hex, {"aaab", "c.c", "d..d"}, {{0, 1}}),
            // A pair stays, and three go.
            drawn(Grid::hex, {"aabbb", "c..d"}, {{0, 0}, {0, 4}}), snake(largest),
            crowded(largest, 4, 1)};
}

std::vector<Level> popstarTraps() {
    const Geometry largest(Grid::square, popstar::maxSide, popstar::maxSide);
    return {// A pair, three, a lone star and an empty cell.
            drawn(Grid::square, {"aacd", "bbbe", "cdef", "defg"}, {{0, 0}, {1, 0}, {3, 3}, {0, 0}}),
            // Three columns empty at once, two of them side by side.
            drawn(Grid::square, {"aaabaa", "aabcab", "aaaaab", "aacdab", "aabdab", "aaccab"},
                  {{0, 0}, {5, 2}, {5, 0}, {4, 1}, {5, 1}, {5, 3}}),
            snake(largest), crowded(largest, popstar::colourCount, popstar::maxClicks)};
}

std::vector<Level> sameGameTraps() {
    const Geometry board(Grid::square, poj1027::boardWidth, poj1027::boardHeight);
    const auto patterned = [&](int (*indexAt)(Cell)) {
        return painted(board, [=](Cell cell) { return colourAt(indexAt(cell)); }, {});
    };
    return {
        // Nothing but pairs, all tied; nothing but threes; no move; many columns emptied at once.
        patterned([](Cell cell) { return (cell.row / 2 + cell.col) % 3; }),
        patterned([](Cell cell) { return (cell.row + cell.col / 3) % 3; }),
        patterned([](Cell cell) { return (cell.row + cell.col) % 3; }),
        patterned(
            [](Cell cell) { return cell.col >= 3 && cell.col < 11 ? 0 : 1 + cell.row / 3 % 2; }),
        patterned([](Cell) { return 0; }),
        snake(board),
        crowded(board, poj1027::colourCount, 1)};
}

} // namespace

std::vector<Level> trapsFor(Judge judge) {
    if (judge == Judge::hdu1547) {
        return hexTraps();
    }
    return judge == Judge::popstar ? popstarTraps() : sameGameTraps();
}

} // namespace popsmith
