#include "solver/search/playout.h"

#include "model/level/random.h"

#include <algorithm>
#include <ranges>

namespace popsmith {
namespace {

class Playout {
public:
    explicit Playout(Run& run)
        : run_(run), rules_(run.puzzle.level.rules), geometry_(run.puzzle.level.board.geometry()),
          game_(run.puzzle.start.game), random_(run.seed), line_(run.puzzle.start.moves) {}

    Merit finish() {
        bool goesOn = true;
        while (goesOn && !game_.isHalted() && !stopped_) {
            goesOn = rules_.game == Game::shoot ? shoot() : sweep();
            stopped_ = stopped_ || run_.mustStop();
        }
        run_.allowance.addNodes(std::ssize(line_) + 1);
        const Outcome outcome = game_.outcome();
        if (stopped_ || outcome.lost) {
            return noMerit;
        }
        const Merit merit =
            run_.puzzle.objective.meritOf(outcome.score, outcome.moves, outcome.cleared());
        if (merit > run_.toBeat) {
            run_.toBeat = merit;
            run_.onFinding({std::move(line_), outcome.score, merit});
        }
        return merit;
    }

private:
    std::optional<Effect> play(const Move& move) {
        constexpr std::size_t movesBetweenPolls = 8;
        std::optional<Effect> effect = stopped_ ? std::nullopt : game_.play(move);
        if (effect) {
            line_.push_back(move);
            stopped_ = line_.size() % movesBetweenPolls == 0 && run_.mustStop();
        }
        return effect;
    }

    /// Clicks what it can of the groups now on the board; false if there are none.
    bool sweep() {
        const Board& board = game_.board();
        std::vector<Group> groups = connectivity_.groups(board, rules_.minGroup());
        if (groups.empty()) {
            return false;
        }
        const auto isHoarded = [&](Group group) { return board[group.slot] == run_.tactic.hoard; };
        const bool spares = !std::ranges::all_of(groups, isHoarded);
        if (spares) {
            std::erase_if(groups, isHoarded);
        }
        order(groups, spares);
        for (const Group& group : groups) {
            // What falls into the gap often makes a new group at the same place.
            while (!(spares && isHoarded(group)) && play({geometry_.cellAt(group.slot)})) {
            }
        }
        return true;
    }

    void order(std::vector<Group>& groups, bool spares) {
        const bool wantsScore = run_.tactic.perPoint > 0;
        if (rules_.game == Game::tap && !wantsScore) {
            return; // Groups come ceiling first, and those clear the board in the fewest taps.
        }
        random_.shuffle(std::span(groups));
        if (run_.puzzle.countsMoves()) {
            std::ranges::stable_sort(groups, std::greater(), &Group::size);
        } else if (rules_.game == Game::tap) {
            // Small drops from the bottom up score more than one large one.
            const auto band = [&](Group group) { return geometry_.cellAt(group.slot).row / 4; };
            std::ranges::stable_sort(groups, std::greater(), band);
        } else if (!spares) {
            // Small hoards first: what is left of them may yet join the large one.
            std::ranges::stable_sort(groups, std::less(), &Group::size);
            groups.resize((groups.size() + 1) / 2);
        } else {
            // From the top down, a click leaves the groups still to be clicked in place.
            std::ranges::stable_sort(groups, std::less(),
                                     [&](Group group) { return geometry_.cellAt(group.slot).row; });
        }
    }

    /// Takes the most promising of a few shots; false if none is legal.
    bool shoot() {
        constexpr int patience = 8;
        if (!run_.puzzle.moveLimit && game_.movesMade() > patience * geometry_.cellCount()) {
            stopped_ = true; // An endless game that is getting nowhere.
            return false;
        }
        if (shootBest(someLandings())) {
            return true;
        }
        const std::vector<Move> landings = game_.landings();
        openings_.clear();
        std::ranges::transform(landings, std::back_inserter(openings_), &Move::cell);
        return shootBest(landings);
    }

    /// A sample that costs little on a large field. Not all of it need be legal.
    std::vector<Move> someLandings() {
        constexpr int sampleSize = 16;
        std::vector<Move> sample;
        if (rules_.aim() == Aim::open) {
            while (std::ssize(sample) < sampleSize && !openings_.empty()) {
                // Favouring the newest digs a shaft to the ceiling, and then along it.
                const std::size_t among = sample.size() % 4 == 0
                                              ? openings_.size()
                                              : std::min<std::size_t>(openings_.size(), sampleSize);
                Cell& cell = openings_[openings_.size() - 1 - random_.below(among)];
                if (game_.canHold(cell)) {
                    sample.push_back({cell});
                } else {
                    cell = openings_.back();
                    openings_.pop_back();
                }
            }
            return sample;
        }
        for (int count = 0; count < sampleSize; ++count) {
            const int angle = Move::angleOfTurn(random_.below(Move::angleCount));
            if (const std::optional<Cell> cell = game_.landingAt(angle)) {
                sample.push_back({.cell = *cell, .angle = angle});
            }
        }
        return sample;
    }

    bool shootBest(const std::vector<Move>& landings) {
        std::vector<std::pair<int, Move>> shots;
        const std::vector<Colour> colours = game_.shotColours();
        for (const Move& landing : landings) {
            for (const Colour colour : colours) {
                shots.push_back(
                    {appealOf(landing.cell, colour), {landing.cell, colour, landing.angle}});
            }
        }
        std::ranges::stable_sort(shots, std::greater(), &std::pair<int, Move>::first);
        return std::ranges::any_of(shots | std::views::values, [&](const Move& shot) {
            const std::optional<Effect> effect = play(shot);
            if (effect) {
                noteOpenings(shot, *effect);
            }
            return effect.has_value();
        });
    }

    /// Bursting is best, then joining the same colour; among equals, the higher the better.
    int appealOf(Cell landing, Colour colour) {
        const Board& board = game_.board();
        int joined = 0;
        for (const int step : geometry_.steps()) {
            const Slot neighbour = geometry_.slotOf(landing) + step;
            if (board[neighbour] == colour) {
                const auto isSame = [&](int next) { return board[neighbour + next] == colour; };
                joined += std::ranges::any_of(geometry_.steps(), isSame) ? 2 : 1;
            }
        }
        return std::min(joined, 2) * Geometry::maxSide - landing.row;
    }

    void noteOpenings(const Move& shot, const Effect& effect) {
        if (rules_.aim() != Aim::open) {
            return;
        }
        for (const Slot slot : effect.burst) {
            openings_.push_back(geometry_.cellAt(slot));
        }
        for (const int step : geometry_.steps()) {
            const Slot beside = geometry_.slotOf(shot.cell) + step;
            if (effect.burst.empty() && game_.board()[beside] == Colour::none) {
                openings_.push_back(geometry_.cellAt(beside));
            }
        }
    }

    Run& run_;
    const Rules& rules_;
    const Geometry& geometry_;
    Referee game_;
    Random random_;
    Connectivity connectivity_;
    Line line_;
    /// For open aim: cells that could be hit a moment ago, which saves searching the whole field.
    std::vector<Cell> openings_;
    bool stopped_ = false;
};

} // namespace

Merit runPlayout(Run& run) {
    return Playout(run).finish();
}

} // namespace popsmith
