#include "solver/train/training.h"

#include <cmath>
#include <cstdio>

// Last, as it switches the instruction set on.
#include "solver/train/self_play.h"

namespace popsmith::POPSMITH_KERNEL {
namespace {

struct Deal {
    int width;
    int height;
    int colours;
};

/// Mostly the sizes that games use, and some of every other kind.
Deal anyDeal(Random& random, Specialty specialty) {
    const int kind = random.below(20);
    const int common = specialty == Specialty::clearing ? 6 : 5;
    if (kind < 10) {
        return {15, 15, kind < 7 ? common : 11 - common};
    }
    if (kind < 14) {
        return {10, 10, 5};
    }
    if (kind < 16) {
        return {17 + random.below(8), 12 + random.below(5), 4 + random.below(3)};
    }
    return {5 + random.below(12), 5 + random.below(12), 3 + random.below(5)};
}

std::unique_ptr<Network> trainOnRandomBoards(Specialty specialty, int games, std::uint64_t seed) {
    constexpr int gamesPerStep = 16;
    constexpr int reports = 10;
    constexpr float firstRate = 0.4F;
    Random random(seed);
    Learner learner(random);
    double endings = 0;
    double cleared = 0;
    double watched = 0;
    for (int game = 1; game <= games; ++game) {
        const auto [width, height, colours] = anyDeal(random, specialty);
        const float ending =
            width <= 16 ? SelfPlay<Plane<std::uint16_t, 16>>(learner, specialty, colours, random)
                              .run(width, height)
                        : SelfPlay<Plane<std::uint16_t, 32>>(learner, specialty, colours, random)
                              .run(width, height);
        if (game % gamesPerStep == 0) {
            const float warmUp = std::min(1.0F, static_cast<float>(game) / 2000);
            learner.step(firstRate * warmUp *
                         (1.01F - static_cast<float>(game) / static_cast<float>(games)));
        }
        if (width == 15 && height == 15 && colours == 5) {
            endings += ending;
            cleared += ending <= 0 ? 1 : 0;
            ++watched;
        }
        if (game % (games / reports + 1) == 0 || game == games) {
            std::fprintf(
                stderr,
                "%d games: 15x15 boards of five colours end at %.0f on average, %.1f%% perfectly\n",
                game, endings / watched, 100 * cleared / watched);
            endings = cleared = watched = 0;
        }
    }
    return std::make_unique<Network>(learner.network());
}

} // namespace
} // namespace popsmith::POPSMITH_KERNEL

#if defined(POPSMITH_KERNEL_AVX2) && defined(__clang__)
#pragma clang attribute pop
#endif

std::unique_ptr<popsmith::Network> popsmith::train(Specialty specialty, int games,
                                                   std::uint64_t seed) {
    return POPSMITH_KERNEL::trainOnRandomBoards(specialty, games, seed);
}
