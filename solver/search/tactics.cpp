#include "solver/search/tactics.h"

#include <algorithm>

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

std::vector<Tactic> collapseTactics(const Puzzle& puzzle) {
    constexpr std::size_t mostHoards = 5;
    const Objective& objective = puzzle.objective;
    const bool shortOfMoves = puzzle.countsMoves();
    std::vector<Tactic> tactics;
    if (objective.heedsScore()) {
        const float perPoint = rankPerPoint(puzzle.level.rules);
        if (shortOfMoves) {
            const float tidiness = objective.mustClear ? 4 : 0.2F;
            tactics.push_back({Layering::byMovesMade, Colour::none, perPoint, 0, tidiness});
        }
        const std::vector<Colour> colours = commonColours(puzzle.level.board);
        if (puzzle.level.rules.scoring().perCellSquared > 0) {
            for (std::size_t rank = 0; rank < std::min(colours.size(), mostHoards); ++rank) {
                tactics.push_back(
                    {Layering::byCellsLeft, colours[rank], perPoint, shortOfMoves ? 30.0F : 0});
                constexpr float wp = 0.7F;
                constexpr float we = 1;
                tactics.back().advice = {Specialty::scoring, wp, we};
            }
        }
        tactics.push_back({.perPoint = perPoint});
    }
    if (shortOfMoves || objective.measure == Measure::moves) {
        tactics.push_back({.perMove = 20});
        tactics.push_back({.layering = Layering::byMovesMade});
    } else if (objective.mustClear) {
        tactics.push_back({});
        constexpr float wc = 1;
        tactics.back().advice = {Specialty::clearing, 0, wc};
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
