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

// The weights below were tuned by simultaneous perturbation, on random boards.

Tactic hoarding(Colour hoard, float perPoint) {
    constexpr float v0 = 80;
    constexpr float v1 = 900;
    constexpr float lone1 = -4;
    constexpr float group1 = 30;
    constexpr float gap1 = 300;
    constexpr float piece1 = 10;
    constexpr float bur1 = 8;
    constexpr float burLone1 = 12;
    constexpr float lone2 = -7;
    constexpr float group2 = 20;
    constexpr float gap2 = 150;
    constexpr float piece2 = 0;
    constexpr float bur2 = 7;
    constexpr float burLone2 = 0;
    constexpr float wp = 0.9;
    constexpr float e0 = 0.9;
    constexpr float e1 = 1.9;
    constexpr float cashed = 150;
    return {
        .perPoint = perPoint,
        .earlyVariety = v0,
        .lateVariety = v1,
        .hoard = hoard,
        .charges = {lone1, group1, gap1, piece1, bur1, burLone1},
        .advice = Advice{
            Specialty::scoring, wp, e0, e1, cashed, {lone2, group2, gap2, piece2, bur2, burLone2}}};
}

Tactic clearing() {
    constexpr float cv0 = 30;
    constexpr float cv1 = 100;
    constexpr float clone1 = 8;
    constexpr float cgroup1 = 8;
    constexpr float ce0 = 1;
    constexpr float ce1 = 1;
    return {.earlyVariety = cv0,
            .lateVariety = cv1,
            .charges = {clone1, cgroup1},
            .advice = Advice{Specialty::clearing, 0, ce0, ce1, 0, {}}};
}

/// Ranks by the formula alone.
Tactic plain(Layering layering, float perPoint, float perMove, float tidiness) {
    constexpr float pv = 25;
    return {.layering = layering,
            .perPoint = perPoint,
            .perMove = perMove,
            .earlyVariety = pv,
            .lateVariety = pv,
            .charges = {3.5F * tidiness, 10 * tidiness}};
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
