#include "app/editor/board/tools.h"

#include "model/level/shapes.h"
#include "solver/graph/connectivity.h"

namespace popsmith {
namespace {

std::vector<Cell> cellsWithin(Reach reach, const Board& board, const Pointer& pointer) {
    const Geometry& geometry = board.geometry();
    switch (reach) {
    // A fast drag skips cells between two events, so a trail joins them.
    case Reach::trail: return cellsOnLine(geometry, pointer.last, pointer.cell);
    case Reach::line: return cellsOnLine(geometry, pointer.from, pointer.cell);
    case Reach::rectangle: return cellsInRectangle(geometry, pointer.from, pointer.cell);
    default: break;
    }
    if (!geometry.contains(pointer.cell)) {
        return {};
    }
    if (reach == Reach::group) {
        return cellsAt(geometry, Connectivity().group(board, geometry.slotOf(pointer.cell)));
    }
    std::vector<Cell> cells = allCells(geometry);
    std::erase_if(cells, [&](Cell cell) { return board[cell] != board[pointer.cell]; });
    return cells;
}

} // namespace

Patch PaintTool::patchAt(const Pointer& pointer) const {
    return patchOf(cellsWithin(reach_, canvas_.board(), pointer),
                   erases_ || pointer.erases ? Colour::none : canvas_.ink());
}

void PaintTool::paint(const Pointer& pointer) {
    canvas_.paint(erases_ || pointer.erases ? tr("Erase") : tr("Paint"), patchAt(pointer));
}

Overlay PaintTool::preview(const Pointer& pointer) {
    Overlay overlay{canvas_.asPainted(patchAt(pointer))};
    // What is there already needs no ghost, which would only dim it.
    std::erase_if(overlay.ghosts,
                  [&](const Piece& piece) { return canvas_.board()[piece.cell] == piece.colour; });
    if (canvas_.geometry().contains(pointer.cell)) {
        overlay.marks = {{pointer.cell, Mark::bursts}};
    }
    return overlay;
}

void PaintTool::drag(const Pointer& pointer) {
    if (reach_ == Reach::trail) {
        paint(pointer);
    }
}

void PaintTool::release(const Pointer& pointer) {
    if (reach_ != Reach::trail) {
        paint(pointer);
    }
}

Overlay SelectTool::preview(const Pointer& pointer) {
    return Overlay::of(cellsWithin(reach_, canvas_.board(), pointer), Mark::bursts);
}

void SelectTool::release(const Pointer& pointer) {
    const std::vector<Cell> cells = cellsWithin(reach_, canvas_.board(), pointer);
    std::vector<Cell> chosen;
    if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        std::ranges::set_union(canvas_.selection(), cells, std::back_inserter(chosen));
    } else if (pointer.modifiers.testFlag(Qt::ControlModifier)) {
        std::ranges::set_difference(canvas_.selection(), cells, std::back_inserter(chosen));
    } else if (!pointer.erases) {
        chosen = cells;
    }
    canvas_.select(std::move(chosen));
}

Overlay Eyedropper::preview(const Pointer& pointer) {
    if (!canvas_.geometry().contains(pointer.cell) || !isFilled(canvas_.board()[pointer.cell])) {
        return {};
    }
    return {.marks = {{pointer.cell, Mark::bursts}},
            .captions = {{pointer.cell, QChar(letterOf(canvas_.board()[pointer.cell]))}}};
}

void Eyedropper::release(const Pointer& pointer) {
    if (canvas_.geometry().contains(pointer.cell) && isFilled(canvas_.board()[pointer.cell])) {
        canvas_.setInk(canvas_.board()[pointer.cell]);
    }
}

std::pair<Patch, Patch> MoveTool::carried(const Pointer& pointer) const {
    const Board& board = canvas_.board();
    const std::vector<Cell>& cells = canvas_.selection();
    const Patch before =
        cells.empty()
            ? withoutEmpties(patchOf(board, cellsWithin(Reach::group, board, {pointer.from})))
            : patchOf(board, cells);
    return {before, moved(board.geometry().grid(), before, pointer.from, pointer.cell)};
}

Overlay MoveTool::preview(const Pointer& pointer) {
    const auto [before, after] = carried(pointer);
    Overlay overlay;
    for (const Piece& piece : withoutEmpties(before)) {
        overlay.marks.push_back({piece.cell, Mark::bursts});
    }
    if (pointer.from != pointer.cell) {
        const Reshaped result = relocated(canvas_.board(), before, after);
        overlay = Overlay::of(result.lost, Mark::lost);
        overlay.ghosts = patchOf(result.board, cellsChanged(canvas_.board(), result.board));
    }
    return overlay;
}

void MoveTool::release(const Pointer& pointer) {
    const auto [before, after] = carried(pointer);
    canvas_.setBoard(tr("Move"), relocated(canvas_.board(), before, after).board);
    if (!canvas_.selection().empty()) {
        canvas_.select(cellsOf(after));
    }
}

Patch StampTool::patchAt(const Pointer& pointer) const {
    const Grid grid = canvas_.geometry().grid();
    const Patch& stamp = canvas_.stamp();
    return stamp.empty() ? stamp
                         : withoutEmpties(moved(grid, stamp, middleOf(grid, stamp), pointer.cell));
}

Overlay StampTool::preview(const Pointer& pointer) {
    if (pointer.erases || canvas_.stamp().empty()) {
        return Overlay::of(cellsWithin(Reach::rectangle, canvas_.board(), pointer), Mark::bursts);
    }
    return {canvas_.asPainted(patchAt(pointer))};
}

void StampTool::drag(const Pointer& pointer) {
    if (!pointer.erases) {
        canvas_.paint(tr("Stamp"), patchAt(pointer));
    }
}

void StampTool::release(const Pointer& pointer) {
    if (pointer.erases || canvas_.stamp().empty()) {
        canvas_.setStamp(withoutEmpties(
            patchOf(canvas_.board(), cellsWithin(Reach::rectangle, canvas_.board(), pointer))));
    }
}

} // namespace popsmith
