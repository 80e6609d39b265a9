#pragma once

#include "model/judge/token_reader.h"
#include "model/level/scoring.h"

#include <ostream>
#include <vector>

namespace popsmith::poj1027 {

inline constexpr int boardWidth = 15;
inline constexpr int boardHeight = 10;
inline constexpr int colourCount = 3;

inline Rules rules() {
    return {.statedScoring = scorings::samegame};
}

struct Removal {
    Cell cell;
    Colour colour;
    int balls;
    Score points;
};

struct Report {
    std::vector<Removal> moves;
    Score score = 0;
    int left = 0;
};

int readGameCount(TokenReader& input);
Board readGame(TokenReader& input);
/// It starts with a line feed, which ends the count or parts it from the last game.
std::string writeGame(const Board& board);
/// `number` counts from 1.
void writeAnswer(std::ostream& output, int number, const Report& report);

} // namespace popsmith::poj1027
