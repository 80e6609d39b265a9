#include "solver/design/sketch.h"

#include "model/level/patch.h"
#include "model/level/shapes.h"
#include "solver/design/lint.h"

#include <cmath>

namespace popsmith {

Sketch::Sketch(const Level& base, std::vector<Cell> region, int colours, bool symmetric)
    : base_(base.board), rules_(base.rules), open_(std::move(region)),
      firstSpareRow_(base_.geometry().height()), palette_(coloursIn(base_.colourCounts())),
      symmetric_(symmetric) {
    rules_.goal = Goal{.clear = true};
    rules_.queue.clear();
    if (open_.empty()) {
        open_ = allCells(base_.geometry());
        if (rules_.game == Game::shoot) {
            const Patch painted = piecesOn(base_);
            const int paintedRows = painted.empty() ? 0 : painted.back().cell.row + 1;
            const int rows = std::max({paintedRows, base_.geometry().height() / 2, 1});
            firstSpareRow_ = std::max(paintedRows, (rows + 1) / 2);
            std::erase_if(open_, [=](Cell cell) { return cell.row >= rows; });
        }
    }
    std::erase_if(open_, [this](Cell cell) { return isFilled(base_[cell]); });
    for (int index = 0; std::ssize(palette_) < colours; ++index) {
        if (std::ranges::count(palette_, colourAt(index)) == 0) {
            palette_.push_back(colourAt(index));
        }
    }
}

Board Sketch::draw(double ease, Random& random) const {
    Board board = base_;
    const Geometry& geometry = board.geometry();
    std::vector<Cell> order = open_;
    const int spareRows = order.empty() ? 0 : order.back().row + 1 - firstSpareRow_;
    const double rows = firstSpareRow_ + spareRows * std::min(1.0, 1.3 - ease);
    std::erase_if(order,
                  [&](Cell cell) { return cell.row >= firstSpareRow_ && cell.row + 1 > rows; });
    random.shuffle(std::span(order));
    for (const Cell cell : order) {
        paint(board, cell, palette_[random.below(palette_.size())]);
    }
    // Cells then take a neighbour's colour, or for a negative ease shun it.
    const auto touches = static_cast<int>(static_cast<double>(order.size()) * std::abs(ease) *
                                          (ease > 0 ? 8 * ease : 2));
    for (int touch = 0; touch < touches; ++touch) {
        const Cell cell = order[random.below(order.size())];
        const Colour beside =
            board[geometry.slotOf(cell) + geometry.steps()[random.below(geometry.steps().size())]];
        if (isFilled(beside) && (ease > 0 || beside == board[cell])) {
            paint(board, cell, ease > 0 ? beside : palette_[random.below(palette_.size())]);
        }
    }
    if (symmetric_) {
        for (const auto& [cell, colour] : piecesOn(base_)) {
            paint(board, cell, colour);
        }
    }
    freeCeiling(board, random);
    return board;
}

Board Sketch::varied(Board board, Random& random) const {
    if (!open_.empty()) {
        if (const Cell cell = open_[random.below(open_.size())]; isFilled(board[cell])) {
            paint(board, cell, palette_[random.below(palette_.size())]);
        }
    }
    return board;
}

bool Sketch::usesAllColours(const Board& board) const {
    return coloursIn(board.colourCounts()).size() == palette_.size();
}

void Sketch::paint(Board& board, Cell cell, Colour colour) const {
    for (const Cell each : {cell, symmetric_ ? mirrored(board.geometry(), cell) : cell}) {
        if (isOpen(each)) {
            board[each] = colour;
        }
    }
}

bool Sketch::isOpen(Cell cell) const {
    return std::ranges::binary_search(open_, cell);
}

/// A `tap` board clears just when no group on its ceiling is too small, so those are grown.
void Sketch::freeCeiling(Board& board, Random& random) const {
    const Geometry& geometry = board.geometry();
    for (int round = 0; rules_.game == Game::tap && round < 20 * rules_.minGroup() && round < 200;
         ++round) {
        const std::vector<Problem> stuck = findObstacles({board, rules_});
        if (stuck.empty()) {
            return;
        }
        for (const Problem& group : stuck) {
            const Cell cell = group.cells[random.below(group.cells.size())];
            const Slot beside =
                geometry.slotOf(cell) + geometry.steps()[random.below(geometry.steps().size())];
            if (isFilled(board[beside])) {
                paint(board, geometry.cellAt(beside), board[cell]);
            }
        }
    }
}

} // namespace popsmith
