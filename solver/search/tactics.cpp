#include "solver/search/tactics.h"

#include <algorithm>
#include <ranges>

namespace popsmith {
namespace {

/// The colours on the board, the most common first.
std::vector<Colour> commonColours(const Board& board) {
    const ColourCounts counts = board.colourCounts();
    std::vector<Colour> colours = coloursIn(counts);
    std::ranges::stable_sort(colours, std::greater(), [&](Colour c) { return counts[indexOf(c)]; });
    return colours;
}

/// Scales points so that ranks are about as far apart under any scoring.
float rankPerPoint(const Rules& rules) {
    const Scoring& scoring = rules.scoring();
    if (rules.game == Game::collapse && scoring.perCellSquared > 0) {
        return 1 / static_cast<float>(scoring.perCellSquared);
    }
    const Score typicalMove = std::abs(scoring.forBurst(3)) + std::abs(scoring.forDrop(3));
    return 60 / static_cast<float>(std::max<Score>(1, typicalMove));
}

// The weights for hoarding were tuned by simultaneous perturbation, on random boards.

Tactic hoarding(Colour hoard, float perPoint) {
    const Charges charges{.loneCell = -4,
                          .group = 30,
                          .hoardGap = 300,
                          .hoardPiece = 10,
                          .buriedCell = 8,
                          .buriedLoneCell = 12};
    const Advice advice{.specialty = Specialty::scoring,
                        .points = 0.9F,
                        .earlyEnding = 0.9F,
                        .lateEnding = 1.9F,
                        .cashed = 150,
                        .charges = {.loneCell = -7, .group = 20, .hoardGap = 150, .buriedCell = 7}};
    return {.perPoint = perPoint,
            .earlyVariety = 80,
            .lateVariety = 900,
            .hoard = hoard,
            .charges = charges,
            .advice = advice};
}

Tactic clearing() {
    return {.earlyVariety = 30,
            .lateVariety = 100,
            .charges = {.loneCell = 8, .group = 8},
            .advice = Advice{.specialty = Specialty::clearing, .earlyEnding = 1, .lateEnding = 1}};
}

/// Ranks by the formula alone.
Tactic plain(Layering layering, float perPoint, float perMove, float tidiness) {
    return {.layering = layering,
            .perPoint = perPoint,
            .perMove = perMove,
            .earlyVariety = 25,
            .lateVariety = 25,
            .charges = {.loneCell = 3.5F * tidiness, .group = 10 * tidiness}};
}

std::vector<Tactic> collapseTactics(const Puzzle& puzzle) {
    constexpr std::size_t mostHoards = 5;
    const Objective& objective = puzzle.objective;
    const bool shortOfMoves = puzzle.countsMoves();
    std::vector<Tactic> tactics;
    if (objective.heedsScore()) {
        const float perPoint = rankPerPoint(puzzle.level.rules);
        if (shortOfMoves) {
            tactics.push_back(
                plain(Layering::byMovesMade, perPoint, 0, objective.mustClear ? 4 : 0.2F));
        }
        if (puzzle.level.rules.scoring().perCellSquared > 0) {
            const std::vector<Colour> colours = commonColours(puzzle.level.board);
            for (const Colour colour : colours | std::views::take(mostHoards)) {
                tactics.push_back(hoarding(colour, perPoint));
                tactics.back().perMove = shortOfMoves ? 30 : 0;
            }
        } else {
            tactics.push_back(plain(Layering::byCellsLeft, perPoint, 0, 1));
        }
    }
    if (shortOfMoves || objective.measure == Measure::moves) {
        tactics.push_back(plain(Layering::byCellsLeft, 0, 20, 1));
        tactics.push_back(plain(Layering::byMovesMade, 0, 0, 1));
    }
    if (objective.mustClear || puzzle.level.rules.scoring().perCellSquared <= 0) {
        tactics.push_back(clearing());
    }
    return tactics;
}

std::vector<Tactic> hexTactics(const Puzzle& puzzle) {
    const bool byMoves = puzzle.countsMoves() || puzzle.objective.measure == Measure::moves;
    const Layering layering = byMoves ? Layering::byMovesMade : Layering::byCellsLeft;
    std::vector<Tactic> tactics;
    if (puzzle.objective.heedsScore()) {
        const float perPoint = rankPerPoint(puzzle.level.rules);
        tactics.push_back({.layering = layering, .perPoint = perPoint, .tidiness = 0});
        tactics.push_back({.layering = layering, .perPoint = perPoint});
    }
    if (puzzle.objective.mustClear || tactics.empty()) {
        tactics.push_back({.layering = layering});
    }
    constexpr float hexVariety = 60;
    for (Tactic& tactic : tactics) {
        tactic.earlyVariety = tactic.lateVariety = hexVariety;
    }
    return tactics;
}

} // namespace

std::vector<Tactic> tacticsFor(const Puzzle& puzzle) {
    std::vector<Tactic> tactics =
        puzzle.level.rules.game == Game::collapse ? collapseTactics(puzzle) : hexTactics(puzzle);
    if (tactics.empty()) {
        tactics.emplace_back();
    }
    return tactics;
}

} // namespace popsmith
