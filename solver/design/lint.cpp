#include "solver/design/lint.h"

#include "model/level/patch.h"
#include "model/level/shapes.h"
#include "solver/search/bounds.h"
#include "solver/search/opening.h"

#include <algorithm>

namespace popsmith {
namespace {

/// A problem about the cells of one colour in the first `rows` rows.
Problem aboutColour(ProblemCode code, const Board& board, Colour colour, int rows) {
    Problem problem{.code = code, .subject = {letterOf(colour)}};
    board.geometry().forEachCell([&](Cell cell) {
        if (cell.row < rows && board[cell] == colour) {
            problem.cells.push_back(cell);
        }
    });
    return problem;
}

void addRareColours(const Level& level, std::vector<Problem>& problems) {
    const ColourCounts counts = level.board.colourCounts();
    for (const Colour colour : coloursIn(counts)) {
        if (counts[indexOf(colour)] < level.rules.minGroup()) {
            problems.push_back(
                aboutColour(ProblemCode::rareColour, level.board, colour, Geometry::maxSide));
        }
    }
}

void addStuckGroups(const Level& level, std::vector<Problem>& problems) {
    const Geometry& geometry = level.board.geometry();
    Connectivity connectivity;
    for (const Group& group : connectivity.groups(level.board, 1)) {
        if (group.size < level.rules.minGroup() && geometry.cellAt(group.slot).row == 0) {
            problems.push_back({ProblemCode::stuckCeiling,
                                cellsAt(geometry, connectivity.group(level.board, group.slot)),
                                {letterOf(level.board[group.slot])}});
        }
    }
}

/// What is on the ceiling never drops, so the queue has to burst it.
void addQueueGaps(const Level& level, std::vector<Problem>& problems) {
    const ColourCounts counts = level.board.colourCounts();
    const auto shots = std::span(level.rules.queue).first(level.rules.moveLimit().value_or(0));
    for (const Colour colour : coloursIn(counts)) {
        const auto own = std::ranges::count(shots, colour);
        if (own > 0 && own + counts[indexOf(colour)] >= level.rules.minGroup()) {
            continue;
        }
        Problem problem =
            aboutColour(own == 0 ? ProblemCode::missingColour : ProblemCode::stuckCeiling,
                        level.board, colour, 1);
        if (!problem.cells.empty()) {
            problems.push_back(std::move(problem));
        }
    }
}

} // namespace

std::vector<Problem> findObstacles(const Level& level) {
    const Rules& rules = level.rules;
    const Goal goal = rules.goal.value_or(Goal{});
    std::vector<Problem> problems;
    if (goal.needsClear()) {
        if (rules.game == Game::collapse) {
            addRareColours(level, problems);
        } else if (rules.game == Game::tap) {
            addStuckGroups(level, problems);
        } else if (!rules.dealsColours()) {
            addQueueGaps(level, problems);
        }
    }
    if (goal.score) {
        if (const Score most = Bounds(level).of(level.board, 0).mostPoints;
            most < *goal.score && most < Outlook::unbounded) {
            problems.push_back(
                {.code = ProblemCode::targetTooHigh, .subject = std::to_string(most)});
        }
    }
    return problems;
}

Level withRoomToShoot(Level level) {
    const Geometry geometry = level.board.geometry();
    const int height = std::min(geometry.height() + 2, Geometry::maxSide);
    if (level.rules.game == Game::shoot && level.board.filledCount() > 0 &&
        Referee(level).isOver()) {
        level.board = resized(level.board, {Grid::hex, geometry.width(), height}).board;
    }
    return level;
}

std::optional<Outcome> outcomeAsSolution(const Level& level, const Line& line) {
    const std::optional<Outcome> outcome = replay(level, line);
    return outcome && standsAsSolution(*outcome, level.rules) ? outcome : std::nullopt;
}

Line spelledOut(const Level& level, const Line& line) {
    Opening played{{}, Referee(level)};
    for (const Move& move : line) {
        played.play(move);
    }
    return played.moves;
}

} // namespace popsmith
