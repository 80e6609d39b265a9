#pragma once

#include "solver/search/kernel/ceiling_need.h"
#include "solver/search/kernel/flight_table.h"
#include "solver/search/kernel/palette.h"

namespace popsmith::POPSMITH_KERNEL {

/// A position is `depth` planes; plane n holds bit n of each bubble's palette code.
template <int size, int depth>
class ShootSpace final : public Space {
    using Cells = Bits<size>;
    using Planes = std::array<Cells, depth>;

public:
    ShootSpace(const Puzzle& puzzle, Palette palette, const Tactic& tactic)
        : bounds_(puzzle.bounds), rules_(puzzle.level.rules), scoring_(rules_.scoring()),
          field_(puzzle.level.board.geometry()), palette_(std::move(palette)), tactic_(tactic),
          flights_(field_.geometry().height() + 1) {}

    int wordsPerPosition() const override { return size * depth; }

    void pack(const Board& board, Word* position) const override {
        for (int bit = 0; bit < depth; ++bit) {
            const auto hasBit = [&](Colour colour) {
                return (palette_.codeOf(colour) >> bit & 1) != 0;
            };
            field_.cellsOf(board, hasBit).store(position + bit * size);
        }
    }

    void listSteps(const Word* position, int movesMade, std::vector<Step>& steps) const override {
        const Planes planes = load(position);
        const float promise = promiseOf(planes, inPlayAfter(movesMade + lookAhead()));
        const Cells inPlay = inPlayAfter(movesMade + 1);
        const Cells safe = inPlayAfter(movesMade + 1 + lookAhead());
        forEachShot(planes, movesMade, [&](int bit, int code, std::optional<int> angle) {
            Planes next = planes;
            const Score points = land(next, bit, code);
            const Cells rest = filled(next);
            const float gain =
                tactic_.perPoint * static_cast<float>(points) + promiseOf(next, safe) - promise;
            steps.push_back({shotAt(bit, code, angle), rest.count(), points, gain,
                             !rest.without(inPlay).isEmpty()});
        });
    }

    void listMoves(const Word* position, int movesMade, int clearWithin,
                   std::vector<ShortMove>& moves) const override {
        const Planes planes = load(position);
        std::array<Cells, (1 << depth)> zones;
        int needed = 0;
        for (int code = 1; clearWithin < Outlook::never && code <= palette_.size(); ++code) {
            const CeilingNeed need =
                ceilingNeedOf(field_, ofColour(planes, code), rules_.minGroup());
            needed += need.shots;
            zones[code] = need.zone;
        }
        // With no shot to spare, each must be one of those that the ceiling needs.
        forEachShot(planes, movesMade, [&](int bit, int code, std::optional<int> angle) {
            if (needed < clearWithin || zones[code].has(bit)) {
                moves.push_back(shotAt(bit, code, angle));
            }
        });
    }

    Score play(const Word* position, int /*movesMade*/, ShortMove move, Word* next) const override {
        Planes planes = load(position);
        const Score points =
            land(planes, field_.bitOf(move.cell()), palette_.codeOf(move.colour()));
        std::memcpy(next, planes.data(), sizeof planes);
        return points;
    }

    Survey survey(const Word* position, int movesMade) const override {
        const Planes planes = load(position);
        std::array<ColourNeed, (1 << depth)> needs;
        std::size_t count = 0;
        for (int code = 1; code <= palette_.size(); ++code) {
            const Cells own = ofColour(planes, code);
            if (!(own & field_.ceiling()).isEmpty()) {
                needs[count++] = {palette_.colourOf(code), own.count(),
                                  ceilingNeedOf(field_, own, rules_.minGroup()).shots};
            }
        }
        const Cells bubbles = filled(planes);
        return {bubbles.count(),
                bounds_.shoot(std::span(needs).first(count), bubbles.count(), movesMade), false,
                !bubbles.without(inPlayAfter(movesMade)).isEmpty()};
    }

    Appraisal appraise(const Word* position, int movesMade, const Survey& survey) const override {
        const Planes planes = load(position);
        Word ceilingHash = 0;
        for (const Cells& plane : planes) {
            ceilingHash = scramble(ceilingHash + (plane & field_.ceiling()).words[0]);
        }
        const int shotsNeeded = std::min(survey.outlook.fewestMovesToClear, survey.left);
        return {promiseOf(planes, inPlayAfter(movesMade + lookAhead())) -
                    tactic_.tidiness * perShotNeeded * static_cast<float>(shotsNeeded),
                {static_cast<std::uint32_t>(ceilingHash)}};
    }

private:
    // What a position is charged, in rank.
    static constexpr float perShotNeeded = 20;
    static constexpr int perCeilingRun = 30;
    static constexpr int perLoneOnCeiling = 20;
    static constexpr int perGroup = 12;
    static constexpr int perLoneBubble = 8;
    static constexpr int perBubble = 2;

    static Planes load(const Word* position) {
        Planes planes;
        for (int bit = 0; bit < depth; ++bit) {
            planes[bit] = Cells::load(position + bit * size);
        }
        return planes;
    }

    static Cells filled(const Planes& planes) {
        Cells any;
        for (const Cells& plane : planes) {
            any = any | plane;
        }
        return any;
    }

    static Cells ofColour(const Planes& planes, int code) {
        Cells cells = filled(planes);
        for (int bit = 0; bit < depth; ++bit) {
            cells = (code >> bit & 1) != 0 ? cells & planes[bit] : cells.without(planes[bit]);
        }
        return cells;
    }

    /// Bubbles that the ceiling's next drop would push out count against a position.
    int lookAhead() const { return std::min(rules_.dropEvery.value_or(0), 4); }
    int depthAfter(int shots) const { return rules_.depthAfter(shots, field_.geometry().height()); }
    Cells inPlayAfter(int shots) const { return field_.topRows(depthAfter(shots)); }

    ShortMove shotAt(int bit, int code, std::optional<int> angle) const {
        return ShortMove(Move{field_.cellOf(bit), palette_.colourOf(code), angle});
    }

    /// Calls `visit(bit, code, angle)` for each legal shot.
    template <class Visit>
    void forEachShot(const Planes& planes, int movesMade, Visit visit) const {
        unsigned codes = rules_.dealsColours() ? 0 : 1U << palette_.codeOf(rules_.queue[movesMade]);
        for (int code = 1; rules_.dealsColours() && code <= palette_.size(); ++code) {
            codes |= ofColour(planes, code).isEmpty() ? 0 : 1U << code;
        }
        forEachLanding(filled(planes), movesMade, [&](int bit, std::optional<int> angle) {
            for (unsigned rest = codes; rest != 0; rest &= rest - 1) {
                visit(bit, std::countr_zero(rest), angle);
            }
        });
    }

    template <class Visit>
    void forEachLanding(const Cells& bubbles, int movesMade, Visit visit) const {
        const int rows = depthAfter(movesMade);
        const Cells empty = field_.topRows(rows).without(bubbles);
        Cells vacant = empty & (field_.around(bubbles) | field_.ceiling());
        if (rules_.aim() == Aim::open) {
            const Cells open = field_.flood(empty.without(field_.topRows(rows - 1)), empty);
            (vacant & open).forEach([&](int bit) { visit(bit, std::nullopt); });
            return;
        }
        LazyFlights& lazy = flights_[rows];
        std::call_once(lazy.made,
                       [&] { lazy.table = std::make_unique<FlightTable<size>>(field_, rows); });
        lazy.table->forEachLanding(bubbles, [&](int bit, int angle) {
            if (vacant.has(bit)) {
                vacant = vacant.without(Cells::only(bit));
                visit(bit, angle);
            }
        });
    }

    /// Adds a bubble, bursts and drops what it must, and returns the points.
    Score land(Planes& planes, int bit, int code) const {
        const Cells bubble = Cells::only(bit);
        for (int plane = 0; plane < depth; ++plane) {
            if ((code >> plane & 1) != 0) {
                planes[plane] = planes[plane] | bubble;
            }
        }
        const Cells group = field_.flood(bubble, ofColour(planes, code));
        if (group.count() < rules_.minGroup()) {
            return 0;
        }
        const Cells hanging = filled(planes).without(group);
        const Cells rest = field_.anchored(hanging);
        for (Cells& plane : planes) {
            plane = plane & rest;
        }
        return scoring_.forMove(group.count(), hanging.without(rest).count());
    }

    /// A guess at the shots still needed. What is on the ceiling weighs most: it never drops.
    float promiseOf(const Planes& planes, const Cells& safe) const {
        const int width = field_.geometry().width();
        const Cells bubbles = filled(planes);
        const auto likeTheOneAt = [&](int step) {
            Cells alike = bubbles;
            for (const Cells& plane : planes) {
                alike = alike.without(plane ^ plane >> step);
            }
            return alike;
        };
        const Cells right = likeTheOneAt(1);
        const Cells downLeft = likeTheOneAt(width);
        const Cells downRight = likeTheOneAt(width + 1);
        const Cells alone = bubbles.without(right | right << 1 | downLeft | downLeft << width |
                                            downRight | downRight << (width + 1));
        // Euler's formula: cells, less bonds, plus triangles.
        const int groups = bubbles.without(right).count() - downLeft.without(downRight).count() -
                           downRight.without(right).count();
        const Word ceiling = field_.ceiling().words[0];
        const int ceilingRuns = std::popcount(bubbles.without(right).words[0] & ceiling);
        const int aloneOnCeiling = std::popcount(alone.words[0] & ceiling);
        const int cost = perCeilingRun * ceilingRuns + perLoneOnCeiling * aloneOnCeiling +
                         perGroup * groups + perLoneBubble * alone.count() +
                         perBubble * bubbles.count();
        return -tactic_.tidiness * static_cast<float>(cost) -
               static_cast<float>(20 * bubbles.without(safe).count());
    }

    struct LazyFlights {
        std::once_flag made;
        std::unique_ptr<FlightTable<size>> table;
    };

    const Bounds& bounds_;
    const Rules& rules_;
    Scoring scoring_;
    HexField<size> field_;
    Palette palette_;
    Tactic tactic_;
    /// By depth.
    mutable std::vector<LazyFlights> flights_;
};

} // namespace popsmith::POPSMITH_KERNEL
