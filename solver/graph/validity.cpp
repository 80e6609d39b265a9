#include "solver/graph/validity.h"

#include "model/level/shapes.h"
#include "solver/graph/referee.h"

#include <algorithm>

namespace popsmith {
namespace {

/// The holes under cells, and the foot of each empty column that has cells to its right.
std::vector<Cell> gapsIn(const Board& board) {
    const Geometry& geometry = board.geometry();
    std::vector<Cell> gaps;
    bool cellsToTheRight = false;
    for (int col = geometry.width() - 1; col >= 0; --col) {
        bool cellsAbove = false;
        for (int row = 0; row < geometry.height(); ++row) {
            if (isFilled(board[Cell{row, col}])) {
                cellsAbove = cellsToTheRight = true;
            } else if (cellsAbove || (cellsToTheRight && row == geometry.height() - 1)) {
                gaps.push_back({row, col});
            }
        }
    }
    std::ranges::sort(gaps);
    return gaps;
}

} // namespace

std::vector<Problem> findProblems(const Level& level) {
    std::vector<Problem> problems = findUnknownKeys(level.about);
    if (level.board.filledCount() == 0) {
        problems.push_back({ProblemCode::empty});
        return problems;
    }
    const bool falls = level.rules.game == Game::collapse;
    std::vector<Cell> loose =
        falls ? gapsIn(level.board)
              : cellsAt(level.board.geometry(), Connectivity().floating(level.board));
    if (!loose.empty()) {
        problems.push_back(
            {falls ? ProblemCode::unsettled : ProblemCode::floating, std::move(loose)});
    }
    if (level.rules.game == Game::shoot && Referee(level).isOver()) {
        problems.push_back({ProblemCode::noRoom});
    }
    return problems;
}

std::vector<Problem> findUnknownKeys(const Annotations& about) {
    std::vector<Problem> problems;
    for (const UnknownKey& key : about.unknownKeys) {
        const std::string owner = key.owner.empty() ? "" : key.owner.substr(1) + '.';
        problems.push_back({.code = ProblemCode::unknownKey, .subject = owner + key.name});
    }
    return problems;
}

} // namespace popsmith
