#pragma once

#include "model/formats/formats.h"
#include "model/formats/json_text.h"
#include "model/formats/tiled_layer.h"

namespace popsmith {

/// The side of a tile in the maps that we write, in pixels.
inline constexpr int tiledTileSize = 32;

/// The picture that our maps expect beside them: a row of the 26 colours.
std::string tilesetFileName(Grid grid);

/// What Popsmith needs of a Tiled map, in either of its file formats.
struct TiledMap {
    std::string orientation;
    std::string staggerAxis;
    std::string staggerIndex;
    int width = 0;
    int height = 0;
    bool isInfinite = false;
    std::vector<Gid> firstGids;
    std::optional<std::string> layerName;
    TiledLayer layer;
    std::vector<std::string> otherLayers;
    /// By name.
    Json properties = Json::object();

    // Both throw `InputError`.
    void beginTileLayer(const std::string& name);
    Imported imported() const;
};

/// The attributes of a level's map and of its tileset, which both formats name alike.
Json tiledMapAttributes(const Geometry& geometry);
Json tiledTilesetAttributes(Grid grid);
/// All of a level but its cells, as custom properties: each is text or a small whole number.
Json tiledPropertiesOf(const Level& level);
/// Every row is as wide as the first.
std::vector<Gid> gidsOf(const Board& board);

} // namespace popsmith
