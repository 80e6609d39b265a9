#include "app/jobs/play_session.h"

#include "model/level/random.h"

namespace popsmith {

PlaySession::PlaySession(const Level& level, std::uint64_t seed)
    : level_(std::make_shared<const Level>(level)), seed_(seed), played_{{}, Referee(*level_)},
      over_(game().isOver()) {}

std::optional<Colour> PlaySession::loaded() const {
    if (level_->rules.game != Game::shoot || over_) {
        return std::nullopt;
    }
    const std::vector<Colour> colours = game().shotColours();
    return colours[Random(seed_ + line().size()).below(colours.size())];
}

Move PlaySession::moveAt(Cell cell, FieldPoint point) const {
    Move move{cell, loaded()};
    if (!move.colour || level_->rules.aim() == Aim::open) {
        return move;
    }
    // Pointing at a cell that can be reached finds the angle for it, off a wall if need be.
    if (game().canHold(cell)) {
        move = game().spelledOut(move);
    }
    if (!move.angle) {
        move.angle = angleToward(game().board().geometry(), game().depth(), point);
        move.cell = game().landingAt(*move.angle).value_or(cell);
    }
    return move;
}

bool PlaySession::play(const Move& move) {
    const bool isLegal = played_.play(move).has_value();
    over_ = game().isOver();
    return isLegal;
}

void PlaySession::undo() {
    const Line moves = std::exchange(played_, {{}, Referee(*level_)}).moves;
    for (std::size_t index = 0; index + 1 < moves.size(); ++index) {
        played_.play(moves[index]);
    }
    over_ = game().isOver();
}

Solution PlaySession::solveOn(SolveOptions options, const SolveObserver& observer) const {
    options.opening = line();
    if (!level_->rules.dealsColours() || over_) {
        return solve(*level_, options, observer);
    }
    // The solver would choose the colour, so each landing of the loaded one is an opening.
    const std::vector<Move> landings = game().landings();
    const Objective objective = Objective::of(options.goal, level_->rules);
    const auto meritOf = [&](const Solution& solution) {
        const std::optional<Outcome>& end = solution.outcome;
        return end ? objective.meritOf(end->score, end->moves, end->cleared()) : noMerit;
    };
    options.seconds /= static_cast<double>(landings.size());
    options.opening.emplace_back();
    Solution best;
    bool proved = true;
    for (const Move& landing : landings) {
        if (observer.wantsToStop()) {
            proved = false;
            break;
        }
        options.opening.back() = {landing.cell, loaded(), landing.angle};
        Solution solution = solve(*level_, options, {.isCancelled = observer.isCancelled});
        proved =
            proved && (solution.status == Status::optimal || solution.status == Status::impossible);
        if (meritOf(solution) > meritOf(best)) {
            best = std::move(solution);
        }
    }
    best.bound.reset();
    if (best.outcome) {
        best.status = proved ? Status::optimal : Status::found;
    } else {
        best.status = proved ? Status::impossible : Status::unknown;
    }
    return best;
}

} // namespace popsmith
