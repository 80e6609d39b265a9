#pragma once

#include "model/judge/token_reader.h"

#include <cstdint>
#include <optional>
#include <ostream>
#include <vector>

namespace popsmith::popstar {

/// Which row a click calls row 1.
enum class Origin : std::uint8_t { top, bottom };

struct Case {
    Board board;
    std::vector<Cell> clicks;
};

std::optional<Case> readCase(TokenReader& input, Origin origin);

/// `clicked` is what the cell held, and `removed` is 0 where its group was too small.
void writeAnswer(std::ostream& output, Colour clicked, int removed);

} // namespace popsmith::popstar
