#include "solver/design/duplicates.h"

#include "model/level/shapes.h"

#include <unordered_map>

namespace popsmith {
namespace {

/// Cells and queue, with the colours lettered in order of appearance.
template <class Place>
std::string relettered(const Level& level, Place placeOf) {
    std::string text;
    std::array<char, maxColours> letters{};
    char next = 'a';
    const auto add = [&](Colour colour) {
        if (isFilled(colour) && letters[indexOf(colour)] == 0) {
            letters[indexOf(colour)] = next++;
        }
        text += isFilled(colour) ? letters[indexOf(colour)] : '.';
    };
    level.board.geometry().forEachCell([&](Cell cell) { add(level.board[placeOf(cell)]); });
    if (level.rules.game == Game::shoot) {
        std::ranges::for_each(level.rules.queue, add);
    }
    return text;
}

} // namespace

std::string fingerprintOf(const Level& level) {
    const Rules& rules = level.rules;
    const Geometry& geometry = level.board.geometry();
    const bool shoots = rules.game == Game::shoot;
    // Stars stay packed to the left, so only the columns in use change places.
    int columns = geometry.width();
    while (rules.game == Game::collapse && columns > 0 &&
           !isFilled(level.board[Cell{geometry.height() - 1, columns - 1}])) {
        --columns;
    }
    const auto inMirror = [&](Cell cell) {
        return rules.game != Game::collapse
                   ? mirrored(geometry, cell)
                   : Cell{cell.row, cell.col < columns ? columns - 1 - cell.col : cell.col};
    };
    std::string text = relettered(level, std::identity());
    if (!shoots || rules.aim() == Aim::open) {
        text = std::min(text, relettered(level, inMirror));
    }
    const Goal goal = rules.goal.value_or(Goal{});
    for (const Score number : std::initializer_list<Score>{
             static_cast<int>(rules.game), geometry.width(), geometry.height(), rules.minGroup(),
             rules.moveLimit().value_or(0), goal.needsClear() ? 1 : 0,
             goal.score.value_or(std::numeric_limits<Score>::min()),
             shoots ? static_cast<int>(rules.aim()) : 0,
             shoots ? rules.dropEvery.value_or(0) : 0}) {
        text += ' ' + std::to_string(number);
    }
    for (const auto& [name, coefficient] : scoringCoefficients) {
        text += ' ' + std::to_string(rules.scoring().*coefficient);
    }
    return text;
}

std::vector<int> firstTwins(std::span<const Level> levels) {
    std::unordered_map<std::string, int> firsts;
    std::vector<int> twins;
    for (int index = 0; const Level& level : levels) {
        twins.push_back(firsts.try_emplace(fingerprintOf(level), index++).first->second);
    }
    return twins;
}

} // namespace popsmith
