#pragma once

#include "model/level/move.h"
#include "model/level/random.h"
#include "solver/search/bounds.h"

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace popsmith {

/// A position is `Space::wordsPerPosition()` of these. Equal boards have equal words.
using Word = std::uint64_t;

inline std::uint64_t hashOf(std::span<const Word> position) {
    std::uint64_t hash = 0;
    for (const Word word : position) {
        hash = std::rotl(hash, 23) ^ ((word ^ (word >> 29U)) * 0x9E3779B97F4A7C15U);
    }
    return scramble(hash);
}

/// A `Move` in 32 bits: a search holds millions.
class ShortMove {
public:
    ShortMove() = default;
    explicit ShortMove(const Move& move)
        : bits_(move.cell.row | move.cell.col << 9 |
                (move.colour ? indexOf(*move.colour) + 1 : 0) << 18 |
                (move.angle ? *move.angle + angleBias : 0) << 23) {}

    Cell cell() const { return {bits_ & 511, bits_ >> 9 & 511}; }
    /// Only for a shot.
    Colour colour() const { return colourAt(colourField() - 1); }

    Move expanded() const {
        const int angleField = bits_ >> 23;
        return {cell(), colourField() != 0 ? std::optional(colour()) : std::nullopt,
                angleField != 0 ? std::optional(angleField - angleBias) : std::nullopt};
    }

private:
    static_assert(Geometry::maxSide <= 512);
    static constexpr int angleBias = Move::maxAngle + 1;

    int colourField() const { return bits_ >> 18 & 31; }

    std::int32_t bits_ = 0;
};

/// A legal move, and what can be said of its result without keeping it.
struct Step {
    ShortMove move;
    int left = 0;
    Score points = 0;
    /// A quick guess at how much the move raises the rank.
    float gain = 0;
    bool loses = false;
};

/// Hashes of parts of a board, or 0. A beam avoids keeping many positions that share one.
using Traits = std::array<std::uint32_t, 19>;

/// The facts about a position that proofs may rest on.
struct Survey {
    int left = 0;
    Outlook outlook;
    /// True only if no move is legal; a space may leave that for its lists of moves to show.
    bool stuck = false;
    bool lost = false;
};

/// A tactic's opinion of a position.
struct Appraisal {
    /// The rank that the board itself earns, apart from points and moves.
    float promise = 0;
    Traits traits{};
};

/// A game as a search sees it, from some starting board and under one tactic. The search keeps
/// the positions, counts the moves and heeds the move limit. All of it is safe across threads.
class Space {
public:
    Space() = default;
    Space(const Space&) = delete;
    Space& operator=(const Space&) = delete;
    virtual ~Space() = default;

    virtual int wordsPerPosition() const = 0;
    /// `board` is the starting board, or one that play leads to from it.
    virtual void pack(const Board& board, Word* position) const = 0;
    /// Appends a step for each move that `Referee::legalMoves` would give.
    virtual void listSteps(const Word* position, int movesMade, std::vector<Step>& steps) const = 0;
    /// The same, unranked. Where the moves made matter, it may leave out a move that cannot begin a
    /// line of `clearWithin` moves that clears the board.
    virtual void listMoves(const Word* position, int movesMade, int clearWithin,
                           std::vector<ShortMove>& moves) const = 0;
    /// Makes a listed move, and returns its points.
    virtual Score play(const Word* position, int movesMade, ShortMove move, Word* next) const = 0;
    virtual Survey survey(const Word* position, int movesMade) const = 0;
    virtual Appraisal appraise(const Word* position, int movesMade, const Survey& survey) const = 0;
};

} // namespace popsmith
