#pragma once

#include "model/judge/token_reader.h"

#include <optional>
#include <ostream>

namespace popsmith::hdu1547 {

struct Case {
    /// The bubble that was shot is already in place.
    Board board;
    Cell shot;
};

std::optional<Case> readCase(TokenReader& input);
void writeAnswer(std::ostream& output, int removed);

} // namespace popsmith::hdu1547
