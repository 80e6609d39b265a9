#pragma once

#include "model/judge/token_reader.h"

#include <optional>
#include <ostream>

namespace popsmith::hdu1547 {

/// The problem's own limit.
inline constexpr int maxSide = 100;

/// The bubble is already in place, so a shot is a tap on it.
inline Rules rules() {
    return {.game = Game::tap};
}

struct Case {
    /// The bubble that was shot is already in place.
    Board board;
    Cell shot;
};

std::optional<Case> readCase(TokenReader& input);
std::string writeCase(const Case& shot);
void writeAnswer(std::ostream& output, int removed);

} // namespace popsmith::hdu1547
