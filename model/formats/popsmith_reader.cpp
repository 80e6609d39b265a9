#include "model/formats/move_json.h"
#include "model/formats/popsmith_format.h"
#include "model/level/row_reader.h"

#include <limits>

namespace popsmith {
namespace {

using UnknownKeys = std::vector<UnknownKey>;

int readCount(const JsonField& field) {
    return static_cast<int>(field.integer(1, std::numeric_limits<int>::max()));
}

Score readScore(const JsonField& field) {
    return field.integer(std::numeric_limits<Score>::min(), std::numeric_limits<Score>::max());
}

std::vector<Colour> readColours(const JsonField& field) {
    std::vector<Colour> colours;
    for (const char letter : field.text()) {
        const std::optional<Colour> colour = colourOfLetter(letter);
        if (!colour) {
            field.fail(Fault::expectedColours, {field.excerpt()});
        }
        colours.push_back(*colour);
    }
    if (colours.empty()) {
        field.fail(Fault::expectedColours, {field.excerpt()});
    }
    return colours;
}

Board readBoard(const JsonField& rows, Grid grid) {
    const std::size_t height = rows.listSize();
    const Place place = rows.place();
    Board board(checkedGeometry(grid, height == 0 ? 0 : rows.item(0).text().size(), height, place));
    for (int row = 0; row < board.geometry().height(); ++row) {
        readRow(board, row, rows.item(row).text(), levelAlphabet, place);
    }
    return board;
}

Scoring readScoring(JsonField& field, UnknownKeys& unknown) {
    if (!field.json().is_object()) {
        return field.oneOf(scoringPresets);
    }
    Scoring scoring;
    for (const auto& [name, coefficient] : scoringCoefficients) {
        if (const auto value = field.find(name)) {
            scoring.*coefficient =
                coefficient == &Scoring::dropDoublings
                    ? value->integer(0, Scoring::maxDoublings)
                    : value->integer(-Scoring::maxCoefficient, Scoring::maxCoefficient);
        }
    }
    field.keepUnknownKeys("/scoring", unknown);
    return scoring;
}

Goal readGoal(JsonField& field, UnknownKeys& unknown) {
    Goal goal;
    if (const auto clear = field.find("clear")) {
        goal.clear = clear->boolean();
    }
    if (const auto score = field.find("score")) {
        goal.score = readScore(*score);
    }
    if (const auto moves = field.find("moves")) {
        goal.moves = readCount(*moves);
    }
    field.keepUnknownKeys("/goal", unknown);
    return goal;
}

Rules readRules(JsonField& level, UnknownKeys& unknown) {
    Rules rules{.game = level.require("game").oneOf(gameNames)};
    if (const auto minGroup = level.find("min_group")) {
        rules.statedMinGroup = readCount(*minGroup);
    }
    if (auto scoring = level.find("scoring")) {
        rules.statedScoring = readScoring(*scoring, unknown);
    }
    if (auto goal = level.find("goal")) {
        rules.goal = readGoal(*goal, unknown);
    }
    if (const auto aim = level.find("aim")) {
        rules.statedAim = aim->oneOf(aimNames);
    }
    if (const auto queue = level.find("queue")) {
        rules.queue = readColours(*queue);
    }
    if (const auto dropEvery = level.find("drop_every")) {
        rules.dropEvery = readCount(*dropEvery);
    }
    return rules;
}

/// Call this last: every key that has not been asked for by then is an unknown one.
void readAnnotations(JsonField& object, Annotations& about) {
    if (const auto name = object.find("name")) {
        about.name = name->text();
    }
    if (const auto notes = object.find("notes")) {
        about.notes = notes->text();
    }
    if (const auto properties = object.find("properties")) {
        about.properties = jsonOnOneLine(properties->json());
    }
    object.keepUnknownKeys("", about.unknownKeys);
}

Level readLevel(JsonField field) {
    Annotations about;
    Rules rules = readRules(field, about.unknownKeys);
    Level level{readBoard(field.require("rows"), gridOf(rules.game)), std::move(rules),
                std::move(about)};
    level.solution = readLine(field, "solution", level.about.unknownKeys);
    level.judgeMoves = readLine(field, "judge", level.about.unknownKeys);
    if (const auto stars = field.find("stars")) {
        if (stars->listSize() != 3) {
            stars->fail(Fault::expectedStars);
        }
        level.stars = {readScore(stars->item(0)), readScore(stars->item(1)),
                       readScore(stars->item(2))};
    }
    readAnnotations(field, level.about);
    return level;
}

} // namespace

Pack readPopsmith(std::string_view text) {
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        throw InputError(Fault::emptyFile);
    }
    const Json json = parseJson(text);
    JsonField root(json);
    if (!json.contains("popsmith")) {
        root.fail(Fault::notAPack);
    }
    const JsonField version = root.require("popsmith");
    if (readCount(version) > popsmithFormatVersion) {
        version.fail(Fault::newerVersion,
                     {version.excerpt(), std::to_string(popsmithFormatVersion)});
    }
    const JsonField levels = root.require("levels");
    if (levels.listSize() == 0) {
        levels.fail(Fault::noLevels);
    }
    Pack pack;
    pack.levels.reserve(levels.listSize());
    for (std::size_t index = 0; index < levels.listSize(); ++index) {
        pack.levels.push_back(readLevel(levels.item(index)));
    }
    readAnnotations(root, pack.about);
    return pack;
}

} // namespace popsmith
