#include "solver/judge/test_data.h"

#include "model/judge/hdu1547.h"
#include "model/judge/poj1027.h"
#include "model/level/patch.h"
#include "model/level/refusals.h"
#include "solver/judge/judge_game.h"

namespace popsmith {
namespace {

/// A full board whose colours are the first `count`; they are renamed only if they have to be.
Board withFirstColours(Board board, int count) {
    if (board.filledCount() != board.geometry().cellCount()) {
        throw InputError(Fault::cannotHoldGaps);
    }
    const std::vector<Colour> colours = coloursIn(board.colourCounts());
    if (std::ssize(colours) > count) {
        throw InputError(Fault::tooManyColours, {},
                         {std::to_string(colours.size()), std::to_string(count)});
    }
    if (indexOf(colours.back()) >= count) {
        for (const auto& [cell, colour] : piecesOn(board)) {
            board[cell] =
                colourAt(static_cast<int>(std::ranges::find(colours, colour) - colours.begin()));
        }
    }
    return board;
}

void requireAnchored(const Board& board) {
    if (const std::vector<Slot> loose = Connectivity().floating(board); !loose.empty()) {
        const Cell cell = board.geometry().cellAt(loose.front());
        throw InputError(Fault::cannotHoldFloating, {},
                         {std::to_string(cell.row + 1), std::to_string(cell.col + 1)});
    }
}

} // namespace

Rules rulesOf(Judge judge, const popstar::Variant& variant) {
    if (judge == Judge::popstar) {
        return variant.rules();
    }
    return judge == Judge::hdu1547 ? hdu1547::rules() : poj1027::rules();
}

Board boardFor(Judge judge, const Level& level) {
    const int width = level.board.geometry().width();
    const int height = level.board.geometry().height();
    requireGame(level, (level.rules.game == Game::collapse) == (judge != Judge::hdu1547));
    if (judge == Judge::hdu1547) {
        requireSize(level, height >= 2 && std::max(width, height) <= hdu1547::maxSide,
                    "2 × 2 … 100 × 100");
        requireAnchored(level.board);
        return level.board;
    }
    if (judge == Judge::popstar) {
        requireSize(level, width == height && width <= popstar::maxSide, "n × n, n ≤ 200");
        return withFirstColours(level.board, popstar::colourCount);
    }
    requireSize(level, width == poj1027::boardWidth && height == poj1027::boardHeight, "15 × 10");
    return withFirstColours(level.board, poj1027::colourCount);
}

std::string casesOf(Judge judge, const Level& level, const Line& moves, MoveOrder order,
                    const popstar::Variant& variant) {
    const Board board = boardFor(judge, level);
    if (judge == Judge::poj1027) {
        return poj1027::writeGame(board);
    }
    JudgeGame game(level);
    std::string text;
    for (const Move& move : moves) {
        const Board shown = game.withShot(move);
        if (judge == Judge::hdu1547) {
            requireAnchored(shown);
            text += hdu1547::writeCase({shown, move.cell});
            if (order == MoveOrder::inTurn) {
                game.play(move);
            }
        }
    }
    return judge == Judge::hdu1547 ? text : popstar::writeCase({board, moves}, variant.origin);
}

std::string inputOf(Judge judge, const std::string& cases, std::size_t levels) {
    // Each game starts with the blank line that parts it from the one before.
    return judge == Judge::poj1027 ? std::to_string(levels) + cases : cases;
}

} // namespace popsmith
