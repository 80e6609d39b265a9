#include "solver/judge/judges.h"

#include "model/judge/hdu1547.h"
#include "model/judge/poj1027.h"
#include "solver/graph/referee.h"

#include <algorithm>
#include <tuple>

namespace popsmith {
namespace {

/// The cells that a click removes; 0 if it is not legal.
int click(Referee& referee, Cell cell) {
    const int before = referee.left();
    referee.play({cell});
    return before - referee.left();
}

void answerHdu1547(TokenReader& input, std::ostream& output) {
    const Rules rules = hdu1547::rules();
    while (auto next = hdu1547::readCase(input)) {
        Referee referee(std::move(next->board), rules);
        hdu1547::writeAnswer(output, click(referee, next->shot));
        output.flush();
    }
}

void answerPopstar(TokenReader& input, std::ostream& output, popstar::Variant variant) {
    const Rules rules = variant.rules();
    while (auto next = popstar::readCase(input, variant.origin)) {
        Referee referee(std::move(next->board), rules);
        for (const Move& move : next->clicks) {
            const Colour clicked = referee.board()[move.cell];
            popstar::writeAnswer(output, clicked, click(referee, move.cell));
        }
        output.flush();
    }
}

/// The leftmost, then lowest, cell of the largest group; of equal groups, the leftmost, then
/// lowest.
std::optional<Cell> largestGroup(const Board& board, Connectivity& connectivity) {
    const std::vector<Group> groups = connectivity.groups(board, 2);
    if (groups.empty()) {
        return std::nullopt;
    }
    const int largest = std::ranges::max(groups, {}, &Group::size).size;
    std::vector<Cell> cells;
    for (const Group& group : groups) {
        if (group.size == largest) {
            for (const Slot slot : connectivity.group(board, group.slot)) {
                cells.push_back(board.geometry().cellAt(slot));
            }
        }
    }
    return std::ranges::min(cells, {}, [](Cell cell) { return std::tuple(cell.col, -cell.row); });
}

void answerPoj1027(TokenReader& input, std::ostream& output) {
    const Rules rules = poj1027::rules();
    Connectivity connectivity;
    const int games = poj1027::readGameCount(input);
    for (int number = 1; number <= games; ++number) {
        Referee referee(poj1027::readGame(input), rules);
        poj1027::Report report;
        while (const std::optional<Cell> cell = largestGroup(referee.board(), connectivity)) {
            const Colour colour = referee.board()[*cell];
            const Score before = referee.points();
            const int balls = click(referee, *cell);
            report.moves.push_back({*cell, colour, balls, referee.points() - before});
        }
        report.score = referee.outcome().score;
        report.left = referee.left();
        poj1027::writeAnswer(output, number, report);
        output.flush();
    }
    input.expectEnd();
}

} // namespace

void answerJudge(Judge judge, std::istream& input, std::ostream& output, popstar::Variant variant) {
    TokenReader reader(input);
    switch (judge) {
    case Judge::hdu1547: answerHdu1547(reader, output); break;
    case Judge::popstar: answerPopstar(reader, output, variant); break;
    case Judge::poj1027: answerPoj1027(reader, output); break;
    }
}

} // namespace popsmith
