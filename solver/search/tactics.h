#pragma once

#include "solver/search/network.h"
#include "solver/search/puzzle.h"

#include <cstdint>
#include <vector>

namespace popsmith {

/// Which positions compete with each other in a beam.
enum class Layering : std::uint8_t { byCellsLeft, byMovesMade };

/// The rank that a `collapse` board loses for each of these.
struct Charges {
    float loneCell = 0;
    float group = 0;
    /// A run of columns with no hoarded cell, between columns that have one.
    float hoardGap = 0;
    float hoardPiece = 0;
    /// A cell of another colour, somewhere under the hoard.
    float buriedCell = 0;
    float buriedLoneCell = 0;
};

/// How a network ranks a `collapse` board.
struct Advice {
    Specialty specialty = Specialty::scoring;
    /// The rank gained for a point of each forecast. The ending's weight rises as cells go.
    float points = 0;
    float earlyEnding = 0;
    float lateEnding = 0;
    /// The rank lost once the hoard is cashed in, which the network is too quick to do.
    float cashed = 0;
    /// These correct the network, in place of the tactic's own.
    Charges charges;
};

/// One way to rank positions. Tactics steer a search, and never change what it may prove.
struct Tactic {
    Layering layering = Layering::byCellsLeft;
    /// Rank gained for a point, lost for a move, and lost for a hex board that is hard to clear.
    float perPoint = 0;
    float perMove = 0;
    float tidiness = 1;
    /// How much a position is charged for being like better ones, at the start and at the end.
    float earlyVariety = 0;
    float lateVariety = 0;

    /// The colour that `collapse` saves for one large group; `none` to save none.
    Colour hoard = Colour::none;
    Charges charges;
    /// For `collapse` boards that a network can read.
    std::optional<Advice> advice;
};

/// The tactics worth trying, the most promising first.
std::vector<Tactic> tacticsFor(const Puzzle& puzzle);

} // namespace popsmith
