#include "model/formats/move_json.h"

namespace popsmith {
namespace {

Move readMove(JsonField& field) {
    const auto coordinate = [&](std::string_view key) {
        return static_cast<int>(field.require(key).integer(1, Geometry::maxSide)) - 1;
    };
    Move move{.cell = {coordinate("row"), coordinate("col")}};
    if (const auto colour = field.find("colour")) {
        const std::string& letter = colour->text();
        move.colour = letter.size() == 1 ? colourOfLetter(letter.front()) : std::nullopt;
        if (!move.colour) {
            colour->fail(Fault::expectedColour, {colour->excerpt()});
        }
    }
    if (const auto angle = field.find("angle")) {
        move.angle = static_cast<int>(angle->integer(-Move::maxAngle, Move::maxAngle));
    }
    return move;
}

} // namespace

std::optional<Line> readLine(JsonField& level, const std::string& key,
                             std::vector<UnknownKey>& unknown) {
    const auto list = level.find(key);
    if (!list) {
        return std::nullopt;
    }
    Line line;
    for (std::size_t index = 0; index < list->listSize(); ++index) {
        JsonField move = list->item(index);
        line.push_back(readMove(move));
        move.keepUnknownKeys('/' + key + '/' + std::to_string(index), unknown);
    }
    return line;
}

Json cellToJson(Cell cell) {
    Json object = Json::object();
    appendMember(object, "row", cell.row + 1);
    appendMember(object, "col", cell.col + 1);
    return object;
}

Json lineToJson(const Line& line) {
    Json list = Json::array();
    for (const Move& move : line) {
        Json& object = list.emplace_back(cellToJson(move.cell));
        if (move.colour) {
            object["colour"] = std::string(1, letterOf(*move.colour));
        }
        if (move.angle) {
            object["angle"] = *move.angle;
        }
    }
    return list;
}

} // namespace popsmith
