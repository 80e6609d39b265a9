#pragma once

#include "model/level/level.h"
#include "solver/judge/judges.h"

namespace popsmith {

/// Whether a level's moves follow each other, or are each made on the first board.
enum class MoveOrder : std::uint8_t { inTurn, eachFirst };

/// The rules that a judge plays by.
Rules rulesOf(Judge judge, const popstar::Variant& variant);

/// The level's board in the judge's colours. Throws `InputError` if the problem cannot hold it.
Board boardFor(Judge judge, const Level& level);

/// The cases that a level and its moves make, without the count that `poj1027` starts with.
/// Throws `InputError`.
std::string casesOf(Judge judge, const Level& level, const Line& moves, MoveOrder order,
                    const popstar::Variant& variant);

/// A whole input file, for the cases of `levels` levels.
std::string inputOf(Judge judge, const std::string& cases, std::size_t levels);

/// Levels, with their `judgeMoves`, on which the usual wrong programs give wrong answers.
std::vector<Level> trapsFor(Judge judge);

} // namespace popsmith
