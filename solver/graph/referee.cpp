#include "solver/graph/referee.h"

#include "solver/graph/gravity.h"
#include "solver/graph/launcher.h"

#include <algorithm>

namespace popsmith {
namespace {

/// The rows down to the lowest bubble, given that there is none past the first `rows`.
int rowsInUse(const Board& board, int rows) {
    const auto rowStart = [&](int row) {
        return board.storage().begin() + board.geometry().slotOf({row, 0});
    };
    while (rows > 0 && std::none_of(rowStart(rows - 1), rowStart(rows), isFilled)) {
        --rows;
    }
    return rows;
}

} // namespace

Referee::Referee(Board board, const Rules& rules, int movesMade)
    : board_(std::move(board)), rules_(&rules), counts_(board_.colourCounts()),
      left_(board_.filledCount()), movesMade_(movesMade) {
    if (rules.game == Game::shoot) {
        rowsInUse_ = rowsInUse(board_, board_.geometry().height());
    }
}

std::optional<Effect> Referee::play(const Move& move) {
    if (isHalted() || !board_.geometry().contains(move.cell)) {
        return std::nullopt;
    }
    std::optional<Effect> effect;
    if (rules_->game == Game::shoot) {
        effect = shoot(spelledOut(move));
    } else if (isFilled(board_[move.cell])) {
        effect = burst(board_.geometry().slotOf(move.cell));
    }
    if (effect) {
        ++movesMade_;
        points_ += effect->points;
    }
    return effect;
}

Move Referee::spelledOut(Move move) const {
    if (rules_->game != Game::shoot || isHalted()) {
        return {move.cell};
    }
    if (!move.colour && !rules_->dealsColours()) {
        move.colour = rules_->queue[movesMade_];
    }
    if (rules_->aim() == Aim::open) {
        move.angle.reset();
    } else if (!move.angle) {
        const std::vector<Move> shots = landings();
        const auto found = std::ranges::find(shots, move.cell, &Move::cell);
        move.angle = found != shots.end() ? found->angle : std::nullopt;
    }
    return move;
}

std::vector<Move> Referee::legalMoves() const {
    std::vector<Move> moves;
    if (isHalted()) {
        return moves;
    }
    if (rules_->game != Game::shoot) {
        for (const Group& group : connectivity_.groups(board_, rules_->minGroup())) {
            moves.push_back({board_.geometry().cellAt(group.slot)});
        }
        return moves;
    }
    const std::vector<Colour> colours = shotColours();
    for (const Move& landing : landings()) {
        for (const Colour colour : colours) {
            moves.push_back({landing.cell, colour, landing.angle});
        }
    }
    return moves;
}

bool Referee::isHalted() const {
    return left_ == 0 || isLost() || rules_->moveLimit() == movesMade_;
}

Outcome Referee::outcome() const {
    const Score score = points_ + rules_->scoring().forEnd(left_);
    return {score, movesMade_, left_, isLost(), !isLost() && rules_->isMetBy(score, left_)};
}

std::vector<Colour> Referee::shotColours() const {
    return rules_->dealsColours() ? coloursIn(counts_) : std::vector{rules_->queue.at(movesMade_)};
}

std::vector<Move> Referee::landings() const {
    std::vector<Move> shots;
    if (rules_->aim() == Aim::open) {
        // Below the first empty row all is empty, so the search can start there.
        for (const Slot slot : connectivity_.openSpace(board_, std::min(depth(), rowsInUse_ + 1))) {
            if (const Cell cell = board_.geometry().cellAt(slot); canHold(cell)) {
                shots.push_back({cell});
            }
        }
        return shots;
    }
    for (int turn = 0; turn < Move::angleCount; ++turn) {
        const int angle = Move::angleOfTurn(turn);
        const std::optional<Cell> cell = landingAt(angle);
        if (cell && std::ranges::find(shots, *cell, &Move::cell) == shots.end()) {
            shots.push_back({.cell = *cell, .angle = angle});
        }
    }
    return shots;
}

std::optional<Cell> Referee::landingAt(int angle) const {
    const Cell cell = flyShot(board_.geometry(), depth(), rowsInUse_, angle,
                              [this](Cell touched, Cell) { return isFilled(board_[touched]); });
    return canHold(cell) ? std::optional(cell) : std::nullopt;
}

bool Referee::canHold(Cell cell) const {
    const Geometry& geometry = board_.geometry();
    if (!geometry.contains(cell) || cell.row >= depth() || isFilled(board_[cell])) {
        return false;
    }
    const auto holdsBubble = [&](int step) {
        return isFilled(board_[geometry.slotOf(cell) + step]);
    };
    return cell.row == 0 || std::ranges::any_of(geometry.steps(), holdsBubble);
}

bool Referee::canReach(const Move& shot) const {
    if (rules_->aim() == Aim::open) {
        return connectivity_.isOpen(board_, std::min(depth(), rowsInUse_ + 1),
                                    board_.geometry().slotOf(shot.cell));
    }
    return shot.angle && std::abs(*shot.angle) <= Move::maxAngle &&
           landingAt(*shot.angle) == shot.cell;
}

std::optional<Effect> Referee::shoot(const Move& shot) {
    const Colour colour = shot.colour.value_or(Colour::none);
    if (std::ranges::count(shotColours(), colour) == 0 || !canHold(shot.cell) || !canReach(shot)) {
        return std::nullopt;
    }
    board_[shot.cell] = colour;
    ++counts_[indexOf(colour)];
    ++left_;
    Effect effect = burst(board_.geometry().slotOf(shot.cell)).value_or(Effect{});
    rowsInUse_ = rowsInUse(board_, std::max(rowsInUse_, shot.cell.row + 1));
    return effect;
}

std::optional<Effect> Referee::burst(Slot slot) {
    const std::span<const Slot> group = connectivity_.group(board_, slot);
    if (std::ssize(group) < rules_->minGroup()) {
        return std::nullopt;
    }
    Effect effect{.burst = {group.begin(), group.end()}};
    remove(effect.burst);
    if (rules_->game == Game::collapse) {
        const auto [first, last] = std::ranges::minmax(effect.burst);
        settleColumns(board_, board_.geometry().cellAt(first).col,
                      board_.geometry().cellAt(last).col);
    } else {
        effect.dropped = droppedBy(effect.burst);
        remove(effect.dropped);
    }
    effect.points = rules_->scoring().forMove(std::ssize(effect.burst), std::ssize(effect.dropped));
    return effect;
}

std::vector<Slot> Referee::droppedBy(std::span<const Slot> gap) {
    std::vector<Slot> suspects;
    if (plumb_) {
        plumb_->cut(gap);
        for (const Slot slot : gap) {
            for (const int step : board_.geometry().steps()) {
                suspects.push_back(slot + step);
            }
        }
        return connectivity_.cutLoose(board_, suspects, *plumb_);
    }
    // The first burst also drops whatever floated from the start, as in a judge's input.
    const PlumbLines& plumb = plumb_.emplace(board_);
    for (Slot slot = 0, end = board_.geometry().slotCount(); slot < end; ++slot) {
        if (!plumb.holds(slot) && isFilled(board_[slot])) {
            suspects.push_back(slot);
        }
    }
    return connectivity_.cutLoose(board_, suspects, plumb);
}

void Referee::remove(std::span<const Slot> cells) {
    for (const Slot slot : cells) {
        --counts_[indexOf(board_[slot])];
        board_[slot] = Colour::none;
    }
    left_ -= static_cast<int>(cells.size());
}

std::optional<Outcome> replay(const Level& level, const Line& line) {
    Referee referee(level);
    const auto isPlayed = [&](const Move& move) { return referee.play(move).has_value(); };
    if (!std::ranges::all_of(line, isPlayed) || !referee.isOver()) {
        return std::nullopt;
    }
    return referee.outcome();
}

} // namespace popsmith
