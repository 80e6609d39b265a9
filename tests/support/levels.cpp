#include "tests/support/levels.h"

#include "model/formats/popsmith_format.h"
#include "solver/graph/gravity.h"
#include "solver/graph/validity.h"

#include <fstream>
#include <sstream>

namespace popsmith::test {
namespace {

int between(Random& random, int least, int most) {
    return least + random.below(most - least + 1);
}

Scoring randomScoring(Random& random) {
    if (random.below(3) > 0) {
        return scoringPresets[random.below(scoringPresets.size())].value;
    }
    Scoring scoring;
    for (const auto& [name, coefficient] : scoringCoefficients) {
        scoring.*coefficient = random.below(2) == 0 ? 0 : between(random, -9, 9);
    }
    scoring.dropDoublings = random.below(4);
    return scoring;
}

Rules randomRules(Random& random, Game game, int colours) {
    Rules rules{.game = game, .statedScoring = randomScoring(random)};
    if (random.below(2) == 0) {
        rules.statedMinGroup = between(random, 1, 4);
    }
    if (random.below(2) == 0) {
        Goal& goal = rules.goal.emplace();
        goal.clear = random.below(3) == 0 ? std::nullopt : std::optional(random.below(2) == 0);
        goal.score = random.below(2) == 0 ? std::nullopt : std::optional<Score>(random.below(60));
        goal.moves = random.below(2) == 0 ? std::nullopt : std::optional(between(random, 1, 6));
    }
    if (game == Game::shoot) {
        rules.statedAim = random.below(2) == 0 ? Aim::open : Aim::launcher;
        rules.dropEvery =
            random.below(2) == 0 ? std::nullopt : std::optional(between(random, 1, 4));
        for (int shots = random.below(2) * between(random, 1, 20); shots > 0; --shots) {
            rules.queue.push_back(colourAt(random.below(std::min(colours + 1, maxColours))));
        }
    }
    return rules;
}

} // namespace

std::string packText(const std::string& levels) {
    return R"({"popsmith": 1, "levels": [)" + levels + "]}";
}

Level levelFrom(const std::string& json) {
    return readPopsmith(packText(json)).levels.front();
}

std::string describe(const Level& level) {
    return writePopsmith({.levels = {level}});
}

Move at(int row, int col) {
    return {{row - 1, col - 1}};
}

Board randomBoard(Random& random, Geometry geometry, int colours, int rows) {
    Board board(geometry);
    geometry.forEachCell([&](Cell cell) {
        board[cell] = cell.row < rows ? colourAt(random.below(colours)) : Colour::none;
    });
    return board;
}

Level randomLevel(Random& random, Game game, int maxSide, int maxColourCount) {
    while (true) {
        const int colours = between(random, 1, maxColourCount);
        const int width = between(random, Geometry::minWidth(gridOf(game)), maxSide);
        const int height = between(random, 1, maxSide);
        const Geometry geometry(gridOf(game), width, height);
        Board board = randomBoard(random, geometry, colours,
                                  game == Game::shoot ? between(random, 1, height) : height);
        for (int holes = random.below(geometry.cellCount() / 3 + 1); holes > 0; --holes) {
            const int row = random.below(height);
            board[Cell{row, random.below(geometry.rowLength(row))}] = Colour::none;
        }
        Level level{atRest(std::move(board)), randomRules(random, game, colours)};
        if (findProblems(level).empty()) {
            return level;
        }
    }
}

std::filesystem::path dataPath(const std::string& name) {
    return std::filesystem::path(POPSMITH_TEST_DATA) / name;
}

std::string contentsOf(const std::filesystem::path& path) {
    return (std::ostringstream() << std::ifstream(path, std::ios::binary).rdbuf()).str();
}

} // namespace popsmith::test
