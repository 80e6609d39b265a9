#include "model/formats/move_json.h"

namespace popsmith {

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
