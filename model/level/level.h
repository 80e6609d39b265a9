#pragma once

#include "model/level/board.h"
#include "model/level/move.h"
#include "model/level/rules.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace popsmith {

/// JSON that Popsmith keeps but does not interpret.
using JsonText = std::string;

/// A key that this version does not know, kept so that saving loses nothing.
struct UnknownKey {
    /// A JSON pointer from the level or pack to the object that held the key.
    std::string owner;
    std::string name;
    JsonText value;

    bool operator==(const UnknownKey&) const = default;
};

/// What both a level and a pack carry for people.
struct Annotations {
    std::string name;
    std::string notes;
    JsonText properties;
    std::vector<UnknownKey> unknownKeys;

    bool operator==(const Annotations&) const = default;
};

struct Level {
    Board board;
    Rules rules;
    Annotations about;
    std::optional<Line> solution;
    std::optional<std::array<Score, 3>> stars;
    /// Clicks or shots kept for a judge; they need be neither legal nor a whole game.
    std::optional<Line> judgeMoves;

    bool operator==(const Level&) const = default;
};

/// Calls `visit(colour)` on each colour that a level names apart from its board.
template <class Visit>
void forEachShotColour(Level& level, Visit visit) {
    std::ranges::for_each(level.rules.queue, visit);
    for (std::optional<Line>* line : {&level.solution, &level.judgeMoves}) {
        for (Move& move : *line ? std::span(**line) : std::span<Move>()) {
            if (move.colour) {
                visit(*move.colour);
            }
        }
    }
}

struct Pack {
    static constexpr int maxLevels = 100'000;

    Annotations about;
    std::vector<Level> levels;

    bool operator==(const Pack&) const = default;
};

} // namespace popsmith
