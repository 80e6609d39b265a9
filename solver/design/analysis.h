#pragma once

#include "solver/design/difficulty.h"

namespace popsmith {

/// What a first move does to the chance of winning. `suspect` means that no win was found.
enum class Safety : std::uint8_t { safe, suspect, fatal };

inline constexpr Names<Safety, 3> safetyNames{
    {{"safe", Safety::safe}, {"suspect", Safety::suspect}, {"fatal", Safety::fatal}}};

struct FirstMove {
    Move move;
    Safety safety = Safety::suspect;
};

struct Analysis {
    /// Why the level is invalid, if it is.
    std::vector<Problem> problems;
    /// Nothing, and nothing below, for an invalid level or one too large to pack.
    std::optional<BotTrial> trial;
    /// The highest score that the solver found; nothing for endless play.
    std::optional<Score> bestScore;
    std::vector<FirstMove> firstMoves;
    /// One that some game was won within.
    std::optional<int> suggestedMoveLimit;
    /// For play under that limit.
    std::optional<std::array<Score, 3>> suggestedStars;

    void applySuggestions(Level& level) const;
};

/// The same seed gives the same analysis. After a cancel it is incomplete.
Analysis analyse(const Level& level, std::uint64_t seed, const SolveObserver& observer = {});

} // namespace popsmith
