#pragma once

#include "model/level/names.h"

#include <cstdint>

namespace popsmith {

/// The instruction sets that the packed boards are compiled for. All give the same results.
enum class Kernel : std::uint8_t { portable, avx2 };

inline constexpr Names<Kernel, 2> kernelNames{
    {{"portable", Kernel::portable}, {"avx2", Kernel::avx2}}};

/// The fastest that this processor runs.
Kernel bestKernel();

} // namespace popsmith
