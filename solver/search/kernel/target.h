#pragma once

// Every kernel header includes this one, and nothing else from outside this folder.
//
// The kernel is compiled once for each instruction set, into its own namespace. The set is
// switched on by a pragma after the shared headers, not by a compiler flag, so that the inline
// functions in those headers stay safe for any processor, whichever copy the linker keeps.

#include "model/level/random.h"
#include "solver/graph/connectivity.h"
#include "solver/graph/launcher.h"
#include "solver/search/network.h"
#include "solver/search/spaces.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <memory>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

#ifdef POPSMITH_KERNEL_AVX2
#include <immintrin.h>
#define POPSMITH_KERNEL avx2
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif
#else
#define POPSMITH_KERNEL portable
#endif
