#include "solver/search/kernel/collapse_space.h"
#include "solver/search/kernel/shoot_space.h"
#include "solver/search/kernel/tap_space.h"

namespace popsmith::POPSMITH_KERNEL {
namespace {

// Boards are compiled for few colours and for many.
constexpr int fewPlanes = networkDepth;
constexpr int manyPlanes = 5;

/// The columns and rows, from the lower left corner, that hold every cell.
Spot extentOf(const Board& board) {
    const Geometry& geometry = board.geometry();
    Spot extent{0, 0};
    geometry.forEachCell([&](Cell cell) {
        if (isFilled(board[cell])) {
            extent = {std::max(extent.x, cell.col + 1),
                      std::max(extent.y, geometry.height() - cell.row)};
        }
    });
    return extent;
}

/// Uses the first of the planes that holds the board.
template <class Cells, class... Larger>
std::unique_ptr<Space> makeSquare(const Puzzle& puzzle, Spot extent, const Palette& palette,
                                  const Tactic& tactic) {
    if (extent.x > Cells::width || extent.y > Cells::height) {
        if constexpr (sizeof...(Larger) > 0) {
            return makeSquare<Larger...>(puzzle, extent, palette, tactic);
        }
        return nullptr;
    }
    if (palette.bitsPerCode() <= fewPlanes) {
        return std::make_unique<CollapseSpace<Cells, fewPlanes>>(puzzle, palette, tactic);
    }
    return std::make_unique<CollapseSpace<Cells, manyPlanes>>(puzzle, palette, tactic);
}

/// Uses the first of the sizes, in words, that holds the field.
template <int size, int... larger>
std::unique_ptr<Space> makeHex(const Puzzle& puzzle, const Board& start, const Palette& palette,
                               const Tactic& tactic) {
    if (!HexField<size>::holds(start.geometry())) {
        if constexpr (sizeof...(larger) > 0) {
            return makeHex<larger...>(puzzle, start, palette, tactic);
        }
        return nullptr;
    }
    if (puzzle.level.rules.game == Game::tap) {
        return std::make_unique<TapSpace<size>>(puzzle, start, tactic);
    }
    if (palette.bitsPerCode() <= fewPlanes) {
        return std::make_unique<ShootSpace<size, fewPlanes>>(puzzle, palette, tactic);
    }
    return std::make_unique<ShootSpace<size, manyPlanes>>(puzzle, palette, tactic);
}

} // namespace
} // namespace popsmith::POPSMITH_KERNEL

#if defined(POPSMITH_KERNEL_AVX2) && defined(__clang__)
#pragma clang attribute pop
#endif

std::unique_ptr<popsmith::Space> popsmith::POPSMITH_KERNEL::makeSpace(const Puzzle& puzzle,
                                                                      const Board& start,
                                                                      const Tactic& tactic) {
    const Palette palette(start, puzzle.level.rules);
    if (start.geometry().grid() == Grid::hex) {
        return makeHex<2, 4, 17>(puzzle, start, palette, tactic);
    }
    return makeSquare<Plane<std::uint16_t, 16>, Plane<std::uint16_t, 32>, Plane<std::uint32_t, 24>,
                      Plane<std::uint32_t, 32>>(puzzle, extentOf(start), palette, tactic);
}
