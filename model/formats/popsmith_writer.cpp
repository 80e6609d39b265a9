#include "model/formats/move_json.h"
#include "model/formats/popsmith_format.h"

#include <algorithm>

namespace popsmith {
namespace {

template <class Value>
void putStated(Json& object, const char* key, const std::optional<Value>& value) {
    if (value) {
        object[key] = *value;
    }
}

void putText(Json& object, const char* key, std::string_view text) {
    if (!text.empty()) {
        object[key] = text;
    }
}

Json scoringToJson(const Scoring& scoring, const Annotations& about) {
    const std::string_view preset = nameOf(scoringPresets, scoring);
    if (!preset.empty() &&
        std::ranges::count(about.unknownKeys, "/scoring", &UnknownKey::owner) == 0) {
        return preset;
    }
    Json object = Json::object();
    for (const auto& [name, coefficient] : scoringCoefficients) {
        if (scoring.*coefficient != 0) {
            object[std::string(name)] = scoring.*coefficient;
        }
    }
    return object;
}

Json goalToJson(const Goal& goal) {
    Json object = Json::object();
    putStated(object, "clear", goal.clear);
    putStated(object, "score", goal.score);
    putStated(object, "moves", goal.moves);
    return object;
}

/// All but the name, which leads its object.
void putAnnotations(Json& object, const Annotations& about) {
    putText(object, "notes", about.notes);
    if (!about.properties.empty()) {
        object["properties"] = verbatimJson(about.properties);
    }
    for (const UnknownKey& key : about.unknownKeys) {
        // The designer may have removed what held the key, such as the goal.
        const Json::json_pointer owner(key.owner);
        if (object.contains(owner)) {
            appendMember(object[owner], key.name, verbatimJson(key.value));
        }
    }
}

} // namespace

Json levelToJson(const Level& level) {
    const Rules& rules = level.rules;
    Json object = Json::object();
    putText(object, "name", level.about.name);
    object["game"] = nameOf(gameNames, rules.game);
    putStated(object, "min_group", rules.statedMinGroup);
    if (rules.statedScoring) {
        object["scoring"] = scoringToJson(*rules.statedScoring, level.about);
    }
    if (rules.statedAim) {
        object["aim"] = nameOf(aimNames, *rules.statedAim);
    }
    putText(object, "queue", lettersOf(rules.queue));
    putStated(object, "drop_every", rules.dropEvery);
    object["rows"] = level.board.rows();
    if (rules.goal) {
        object["goal"] = goalToJson(*rules.goal);
    }
    putStated(object, "stars", level.stars);
    if (level.solution) {
        object["solution"] = lineToJson(*level.solution);
    }
    if (level.judgeMoves) {
        object["judge"] = lineToJson(*level.judgeMoves);
    }
    putAnnotations(object, level.about);
    return object;
}

std::string writePopsmith(const Pack& pack) {
    Json root = {{"popsmith", popsmithFormatVersion}};
    putText(root, "name", pack.about.name);
    putAnnotations(root, pack.about);
    Json& levels = appendMember(root, "levels", Json::array());
    for (const Level& level : pack.levels) {
        levels.push_back(levelToJson(level));
    }
    return jsonOnLines(root) + '\n';
}

} // namespace popsmith
