#pragma once

#include "model/level/names.h"

#include <cstdint>

namespace popsmith {

using Score = std::int64_t;

/// The coefficients of a scoring; docs/rules.md gives the formula.
struct Scoring {
    /// These two limits keep the score of any game within 64 bits.
    static constexpr Score maxCoefficient = 1'000'000;
    static constexpr Score maxDoublings = 20;

    Score perBurst = 0;
    Score perCell = 0;
    Score perCellSquared = 0;
    Score perDrop = 0;
    Score dropBonus = 0;
    Score dropDoublings = 0;
    Score endBonus = 0;
    Score leftPenalty = 0;
    Score leftSquaredPenalty = 0;
    Score clearBonus = 0;

    /// A shot that bursts nothing scores nothing.
    Score forBurst(Score cells) const {
        return cells == 0 ? 0 : perBurst + (perCell + perCellSquared * cells) * cells;
    }
    Score forDrop(Score cells) const;
    Score forMove(Score burst, Score dropped) const { return forBurst(burst) + forDrop(dropped); }
    Score forEnd(Score left) const;

    bool operator==(const Scoring&) const = default;
};

namespace scorings {
inline constexpr Scoring popstar{.perCellSquared = 5, .endBonus = 2000, .leftSquaredPenalty = 20};
inline constexpr Scoring samegame{
    .perBurst = 4, .perCell = -4, .perCellSquared = 1, .clearBonus = 1000};
inline constexpr Scoring tatham1{.perBurst = 1, .perCell = -2, .perCellSquared = 1};
inline constexpr Scoring tatham2{.perBurst = 4, .perCell = -4, .perCellSquared = 1};
inline constexpr Scoring bobble{.perCell = 10, .dropBonus = 10, .dropDoublings = 17};
} // namespace scorings

inline constexpr Names<Scoring, 7> scoringPresets{{
    {"popstar", scorings::popstar},
    {"samegame", scorings::samegame},
    {"tatham1", scorings::tatham1},
    {"tatham2", scorings::tatham2},
    {"jawbreaker", {.perCell = -1, .perCellSquared = 1}},
    {"count", {.perCell = 1, .perDrop = 1}},
    {"bobble", scorings::bobble},
}};

inline constexpr Names<Score Scoring::*, 10> scoringCoefficients{{
    {"per_burst", &Scoring::perBurst},
    {"per_cell", &Scoring::perCell},
    {"per_cell_squared", &Scoring::perCellSquared},
    {"per_drop", &Scoring::perDrop},
    {"drop_bonus", &Scoring::dropBonus},
    {"drop_doublings", &Scoring::dropDoublings},
    {"end_bonus", &Scoring::endBonus},
    {"left_penalty", &Scoring::leftPenalty},
    {"left_squared_penalty", &Scoring::leftSquaredPenalty},
    {"clear_bonus", &Scoring::clearBonus},
}};

} // namespace popsmith
