#pragma once

#include "model/judge/token_reader.h"
#include "model/level/scoring.h"

#include <ostream>
#include <vector>

namespace popsmith::poj1027 {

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
/// `number` counts from 1.
void writeAnswer(std::ostream& output, int number, const Report& report);

} // namespace popsmith::poj1027
