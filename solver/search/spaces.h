#pragma once

#include "solver/search/kernel_choice.h"
#include "solver/search/space.h"
#include "solver/search/tactics.h"

#include <memory>

namespace popsmith {

// Each of these returns null if the board is too large for it. The puzzle must outlive the space.

/// Bitboards, as compiled for `kernel`.
std::unique_ptr<Space> makePackedSpace(const Puzzle& puzzle, const Board& start,
                                       const Tactic& tactic, Kernel kernel);

/// Whole boards, played by the referee: slow, but enough to prove a large board with few moves.
std::unique_ptr<Space> makeRefereeSpace(const Puzzle& puzzle, const Board& start, int movesMade,
                                        const Tactic& tactic);

// The two builds of kernel/kernel.cpp.
namespace portable {
std::unique_ptr<Space> makeSpace(const Puzzle& puzzle, const Board& start, const Tactic& tactic);
}
namespace avx2 {
std::unique_ptr<Space> makeSpace(const Puzzle& puzzle, const Board& start, const Tactic& tactic);
}

} // namespace popsmith
