#pragma once

#include "model/judge/token_reader.h"

#include <cstdint>
#include <optional>
#include <ostream>
#include <vector>

namespace popsmith::popstar {

// The problem's own limits.
inline constexpr int maxSide = 200;
inline constexpr int maxClicks = 500;
inline constexpr int colourCount = 7;

/// Which row a click calls row 1.
enum class Origin : std::uint8_t { top, bottom };

inline constexpr Names<Origin, 2> originNames{{{"top", Origin::top}, {"bottom", Origin::bottom}}};

/// The points on which versions of the problem differ.
struct Variant {
    Origin origin = Origin::top;
    int minGroup = 2;

    Rules rules() const {
        return {.statedMinGroup =
                    minGroup != Rules().minGroup() ? std::optional(minGroup) : std::nullopt};
    }
};

struct Case {
    Board board;
    Line clicks;
};

std::optional<Case> readCase(TokenReader& input, Origin origin);
std::string writeCase(const Case& game, Origin origin);

/// `clicked` is what the cell held, and `removed` is 0 where its group was too small.
void writeAnswer(std::ostream& output, Colour clicked, int removed);

} // namespace popsmith::popstar
