#pragma once

#include "model/level/level.h"

#include <cstdint>
#include <string_view>

namespace popsmith {

/// What the digit 0 is in a grid.
enum class Zero : std::uint8_t { empty, colour };

inline constexpr Names<Zero, 2> zeroNames{{{"empty", Zero::empty}, {"colour", Zero::colour}}};

struct GridLevels {
    std::vector<Level> levels;
    /// The indices of those in which a 0 was read.
    std::vector<int> withZero;
};

/// Reads boards typed as text or saved from a spreadsheet. With no `game`, hex rows are `shoot` and
/// square ones `collapse`. Throws `InputError`.
GridLevels readGrid(std::string_view text, std::optional<Game> game = {}, Zero zero = Zero::empty);

/// A line for each row, with `separator` between its cells.
std::string writeGrid(const Board& board, std::string_view separator);

} // namespace popsmith
