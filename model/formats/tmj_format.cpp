#include "model/formats/foreign_formats.h"
#include "model/formats/json_field.h"
#include "model/formats/tiled_map.h"

#include <limits>

namespace popsmith {
namespace {

std::string textAt(JsonField& object, std::string_view key) {
    const std::optional<JsonField> field = object.find(key);
    return field ? field->text() : std::string();
}

int numberAt(JsonField& object, std::string_view key) {
    return static_cast<int>(object.require(key).integer(std::numeric_limits<int>::min(),
                                                        std::numeric_limits<int>::max()));
}

template <class Visit>
void forEachAt(JsonField& object, std::string_view key, Visit visit) {
    const std::optional<JsonField> list = object.find(key);
    for (std::size_t index = 0; list && index < list->listSize(); ++index) {
        visit(list->item(index));
    }
}

void readTileLayer(JsonField& layer, TiledLayer& tiles) {
    const auto readBlock = [&](JsonField& block, int x, int y) {
        tiles.beginBlock(x, y, numberAt(block, "width"), numberAt(block, "height"));
        if (block.require("data").json().is_string()) {
            tiles.addEncoded(QByteArray::fromStdString(textAt(block, "data")), "base64",
                             textAt(layer, "compression"));
        } else {
            forEachAt(block, "data", [&](const JsonField& gid) {
                tiles.add(static_cast<Gid>(gid.integer(0, ~Gid{0})));
            });
        }
        tiles.endBlock();
    };
    if (layer.find("chunks")) {
        forEachAt(layer, "chunks", [&](JsonField chunk) {
            readBlock(chunk, numberAt(chunk, "x"), numberAt(chunk, "y"));
        });
    } else {
        readBlock(layer, 0, 0);
    }
}

void readLayers(JsonField& parent, TiledMap& map) {
    forEachAt(parent, "layers", [&](JsonField layer) {
        if (const std::string type = textAt(layer, "type"); type == "group") {
            readLayers(layer, map);
        } else if (type == "tilelayer") {
            map.beginTileLayer(textAt(layer, "name"));
            readTileLayer(layer, map.layer);
        } else {
            map.otherLayers.push_back(textAt(layer, "name"));
        }
    });
}

} // namespace

Imported readTmj(std::string_view text, const ReadOptions& /*options*/) {
    const Json json = parseJson(text);
    JsonField root(json);
    const std::optional<JsonField> infinite = root.find("infinite");
    TiledMap map{textAt(root, "orientation"),  textAt(root, "staggeraxis"),
                 textAt(root, "staggerindex"), numberAt(root, "width"),
                 numberAt(root, "height"),     infinite && infinite->boolean()};
    forEachAt(root, "tilesets",
              [&](JsonField tileset) { map.firstGids.push_back(numberAt(tileset, "firstgid")); });
    forEachAt(root, "properties", [&](JsonField property) {
        appendMember(map.properties, textAt(property, "name"), property.require("value").json());
    });
    readLayers(root, map);
    return map.imported();
}

std::string writeTmj(const Level& level) {
    const Geometry& geometry = level.board.geometry();
    Json map = tiledMapAttributes(geometry);
    map.update({{"type", "map"}, {"infinite", false}});
    const Json properties = tiledPropertiesOf(level);
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        map["properties"].push_back({{"name", property.key()},
                                     {"type", property->is_string() ? "string" : "int"},
                                     {"value", *property}});
    }
    map["tilesets"]
        .emplace_back(tiledTilesetAttributes(geometry.grid()))
        .update({{"image", tilesetFileName(geometry.grid())},
                 {"imagewidth", maxColours * tiledTileSize},
                 {"imageheight", tiledTileSize},
                 {"margin", 0},
                 {"spacing", 0}});
    map["layers"].push_back({{"type", "tilelayer"},
                             {"id", 1},
                             {"name", "Board"},
                             {"x", 0},
                             {"y", 0},
                             {"width", geometry.width()},
                             {"height", geometry.height()},
                             {"opacity", 1},
                             {"visible", true},
                             {"data", gidsOf(level.board)}});
    return jsonOnLines(map) + '\n';
}

} // namespace popsmith
