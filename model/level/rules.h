#pragma once

#include "model/level/colour.h"
#include "model/level/geometry.h"
#include "model/level/names.h"
#include "model/level/scoring.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace popsmith {

enum class Game : std::uint8_t { collapse, tap, shoot };
enum class Aim : std::uint8_t { launcher, open };

inline constexpr Names<Game, 3> gameNames{
    {{"collapse", Game::collapse}, {"tap", Game::tap}, {"shoot", Game::shoot}}};
inline constexpr Names<Aim, 2> aimNames{{{"launcher", Aim::launcher}, {"open", Aim::open}}};

constexpr Grid gridOf(Game game) {
    return game == Game::collapse ? Grid::square : Grid::hex;
}

struct Goal {
    std::optional<bool> clear;
    std::optional<Score> score;
    std::optional<int> moves;

    /// A goal that states neither `clear` nor `score` asks for a cleared board.
    bool needsClear() const { return clear.value_or(!score); }

    bool operator==(const Goal&) const = default;
};

/// A level's rules as its designer stated them. The functions fill in the game's defaults.
struct Rules {
    Game game = Game::collapse;
    std::optional<int> statedMinGroup;
    std::optional<Scoring> statedScoring;
    std::optional<Goal> goal;

    // Only `shoot` heeds these three.
    std::optional<Aim> statedAim;
    std::vector<Colour> queue;
    std::optional<int> dropEvery;

    int minGroup() const { return statedMinGroup.value_or(game == Game::collapse ? 2 : 3); }
    const Scoring& scoring() const;
    Aim aim() const { return statedAim.value_or(Aim::launcher); }

    /// The most moves that a game can have, from the goal and the queue.
    std::optional<int> moveLimit() const;
    /// The rows in play once `shots` shots are made on a board of `height` rows.
    int depthAfter(int shots, int height) const;
    /// Whether a game that ended this way, and was not lost, is won.
    bool isMetBy(Score score, int left) const;

    /// Shots whose colours a player is dealt at random, and the solver chooses.
    bool dealsColours() const { return game == Game::shoot && queue.empty(); }
    /// Play could go on for ever, so a best score means nothing.
    bool isEndless() const { return dealsColours() && !moveLimit(); }

    bool operator==(const Rules&) const = default;
};

} // namespace popsmith
