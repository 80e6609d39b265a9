#include "model/level/patch.h"

#include "model/level/shapes.h"

#include <algorithm>
#include <ranges>

namespace popsmith {
namespace {

/// In rows, and in half cells across.
struct Extent {
    int top;
    int bottom;
    int left;
    int right;
};

Extent extentOf(Grid grid, const Patch& patch) {
    const auto [top, bottom] = std::ranges::minmax(
        patch | std::views::transform([](Piece piece) { return piece.cell.row; }));
    const auto [left, right] = std::ranges::minmax(
        patch | std::views::transform([=](Piece piece) { return halvesOf(grid, piece.cell); }));
    return {top, bottom, left, right};
}

Reshaped landed(Board board, const Patch& before, const Patch& after) {
    std::vector<Cell> lost;
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (isFilled(after[index].colour) && !board.geometry().contains(after[index].cell)) {
            lost.push_back(before[index].cell);
        }
    }
    put(withoutEmpties(after), board);
    return {std::move(board), std::move(lost)};
}

} // namespace

Patch patchOf(const Board& board, std::span<const Cell> cells) {
    Patch patch = patchOf(cells, Colour::none);
    for (Piece& piece : patch) {
        piece.colour = board[piece.cell];
    }
    return patch;
}

Patch patchOf(std::span<const Cell> cells, Colour colour) {
    Patch patch;
    patch.reserve(cells.size());
    for (const Cell cell : cells) {
        patch.push_back({cell, colour});
    }
    return patch;
}

std::vector<Cell> cellsOf(const Patch& patch) {
    const auto cells = patch | std::views::transform(&Piece::cell);
    return {cells.begin(), cells.end()};
}

Patch withoutEmpties(Patch patch) {
    std::erase_if(patch, [](Piece piece) { return !isFilled(piece.colour); });
    return patch;
}

Patch piecesOn(const Board& board) {
    return withoutEmpties(patchOf(board, allCells(board.geometry())));
}

void put(const Patch& patch, Board& board) {
    for (const auto& [cell, colour] : patch) {
        if (board.geometry().contains(cell)) {
            board[cell] = colour;
        }
    }
}

Patch moved(Grid grid, Patch patch, Cell from, Cell to) {
    const int across = halvesOf(grid, to) - halvesOf(grid, from);
    for (auto& [cell, colour] : patch) {
        cell = cellAtHalves(grid, cell.row + to.row - from.row, halvesOf(grid, cell) + across);
    }
    return patch;
}

Patch flipped(Grid grid, Patch patch, Flip flip) {
    if (patch.empty()) {
        return patch;
    }
    const auto [top, bottom, left, right] = extentOf(grid, patch);
    for (auto& [cell, colour] : patch) {
        // Where a hex shape comes to lie between cells, all of it goes half a cell to the right.
        cell = flip == Flip::horizontal
                   ? cellAtHalves(grid, cell.row, left + right - halvesOf(grid, cell) + 1)
                   : cellAtHalves(grid, top + bottom - cell.row, halvesOf(grid, cell) + 1);
    }
    return patch;
}

std::vector<Cell> cellsChanged(const Board& before, const Board& after) {
    std::vector<Cell> cells;
    before.geometry().forEachCell([&](Cell cell) {
        if (after.geometry().contains(cell) && before[cell] != after[cell]) {
            cells.push_back(cell);
        }
    });
    return cells;
}

Cell middleOf(Grid grid, const Patch& patch) {
    const auto [top, bottom, left, right] = extentOf(grid, patch);
    return cellAtHalves(grid, (top + bottom) / 2, (left + right) / 2);
}

Board boardAround(Grid grid, const Patch& patch) {
    Patch placed = moved(grid, patch, {extentOf(grid, patch).top, 0}, {0, 0});
    placed = moved(grid, placed, {0, extentOf(grid, placed).left >> 1}, {0, 0});
    const Extent extent = extentOf(grid, placed);
    const int width = std::max((extent.right + 1) / 2 + 1, Geometry::minWidth(grid));
    Board board(Geometry(grid, width, extent.bottom + 1));
    put(placed, board);
    return board;
}

Reshaped relocated(Board board, const Patch& before, const Patch& after) {
    for (const Piece& piece : before) {
        board[piece.cell] = Colour::none;
    }
    return landed(std::move(board), before, after);
}

Reshaped resized(const Board& board, const Geometry& geometry, Side across, Side down) {
    const Geometry& old = board.geometry();
    const Cell corner{(geometry.height() - old.height()) * static_cast<int>(down) / 2,
                      (geometry.width() - old.width()) * static_cast<int>(across) / 2};
    const Patch pieces = piecesOn(board);
    return landed(Board(geometry), pieces, moved(old.grid(), pieces, {0, 0}, corner));
}

} // namespace popsmith
