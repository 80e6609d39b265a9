#include "app/editor/board/canvas.h"

#include "model/level/shapes.h"

namespace popsmith {

Canvas::Canvas(Document& document) : document_(document), selectedOn_(geometry()) {
    connect(&document, &Document::currentIndexChanged, this, [this] { select({}); });
    connect(&document, &Document::currentPuzzleChanged, this, [this] {
        if (geometry() != selectedOn_) {
            select({});
        }
    });
}

void Canvas::setInk(Colour ink) {
    ink_ = ink;
    Q_EMIT inkChanged(ink);
    Q_EMIT changed();
}

void Canvas::setMirrored(bool mirrored) {
    mirrored_ = mirrored;
    Q_EMIT changed();
}

void Canvas::setStamp(Patch stamp) {
    stamp_ = std::move(stamp);
    Q_EMIT changed();
}

void Canvas::select(std::vector<Cell> cells) {
    std::erase_if(cells, [this](Cell cell) { return !geometry().contains(cell); });
    std::ranges::sort(cells);
    selection_ = std::move(cells);
    selectedOn_ = geometry();
    Q_EMIT selectionChanged();
    Q_EMIT changed();
}

std::vector<Cell> Canvas::target() const {
    return selection_.empty() ? allCells(geometry()) : selection_;
}

Patch Canvas::asPainted(Patch patch) const {
    if (mirrored_) {
        // Each piece is followed by its image, so where they overlap the result is still symmetric.
        Patch both;
        for (const Piece& piece : patch) {
            both.insert(both.end(), {piece, {mirrored(geometry(), piece.cell), piece.colour}});
        }
        patch = std::move(both);
    }
    std::erase_if(patch, [this](const Piece& piece) {
        return !geometry().contains(piece.cell) ||
               (!selection_.empty() && !std::ranges::binary_search(selection_, piece.cell));
    });
    return patch;
}

void Canvas::paint(const QString& description, const Patch& patch) {
    document_.edit(document_.currentIndex(), description,
                   [&](Level& level) { put(asPainted(patch), level.board); });
}

void Canvas::setBoard(const QString& description, const Board& board) {
    document_.editOnce(description, [&](Level& level) { level.board = board; });
}

} // namespace popsmith
