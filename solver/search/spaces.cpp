#include "solver/search/spaces.h"

namespace popsmith {

Kernel bestKernel() {
#ifdef POPSMITH_HAS_AVX2_KERNEL
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
        return Kernel::avx2;
    }
#endif
    return Kernel::portable;
}

std::unique_ptr<Space> makePackedSpace(const Puzzle& puzzle, const Board& start,
                                       const Tactic& tactic, [[maybe_unused]] Kernel kernel) {
#ifdef POPSMITH_HAS_AVX2_KERNEL
    if (kernel == Kernel::avx2) {
        return avx2::makeSpace(puzzle, start, tactic);
    }
#endif
    return portable::makeSpace(puzzle, start, tactic);
}

} // namespace popsmith
