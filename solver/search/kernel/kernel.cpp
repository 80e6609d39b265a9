#include "solver/search/kernel/collapse_space.h"
#include "solver/search/kernel/shoot_space.h"
#include "solver/search/kernel/tap_space.h"

namespace popsmith::POPSMITH_KERNEL {
namespace {

// Boards are compiled for few colours and for many.
constexpr int fewPlanes = 3;
constexpr int manyPlanes = 5;

/// The side of the smallest square, in the lower left corner, that holds every cell.
int sideInUse(const Board& board) {
    const Geometry& geometry = board.geometry();
    int side = 0;
    geometry.forEachCell([&](Cell cell) {
        if (isFilled(board[cell])) {
            side = std::max({side, cell.col + 1, geometry.height() - cell.row});
        }
    });
    return side;
}

template <class Lane>
std::unique_ptr<Space> makeSquare(const Puzzle& puzzle, const Palette& palette,
                                  const Tactic& tactic) {
    if (palette.bitsPerCode() <= fewPlanes) {
        return std::make_unique<CollapseSpace<Lane, fewPlanes>>(puzzle, palette, tactic);
    }
    return std::make_unique<CollapseSpace<Lane, manyPlanes>>(puzzle, palette, tactic);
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
    const int side = sideInUse(start);
    if (side <= Plane<std::uint16_t>::side) {
        return makeSquare<std::uint16_t>(puzzle, palette, tactic);
    }
    if (side <= Plane<std::uint32_t>::side) {
        return makeSquare<std::uint32_t>(puzzle, palette, tactic);
    }
    return nullptr;
}
