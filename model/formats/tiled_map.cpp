#include "model/formats/tiled_map.h"

#include "model/formats/popsmith_format.h"
#include "model/level/patch.h"
#include "model/level/row_reader.h"

#include <map>
#include <set>

namespace popsmith {
namespace {

constexpr std::string_view ownPrefix = "popsmith.";
constexpr std::string_view jsonSuffix = ".json";

Grid gridOf(const TiledMap& map) {
    if (map.orientation == "orthogonal") {
        return Grid::square;
    }
    if (map.orientation != "hexagonal") {
        throw InputError(Fault::tiledOrientation, {}, {excerptOf(map.orientation)});
    }
    if (map.staggerAxis != "y" || map.staggerIndex != "odd") {
        throw InputError(Fault::tiledStagger, {},
                         {excerptOf(map.staggerAxis), excerptOf(map.staggerIndex)});
    }
    return Grid::hex;
}

/// A tile's number in the first tileset that is used is its colour. Others get colours to spare.
std::map<Gid, Colour> coloursOf(const TiledMap& map, std::vector<Colour>& spares) {
    std::map<Gid, Colour> colours;
    for (const TiledLayer::Tile& tile : map.layer.tiles()) {
        colours[tile.gid] = Colour::none;
    }
    if (colours.size() > maxColours) {
        throw InputError(Fault::tooManyColours, {},
                         {std::to_string(colours.size()), std::to_string(maxColours)});
    }
    std::set<Gid, std::greater<>> firsts(map.firstGids.begin(), map.firstGids.end());
    firsts.insert(1);
    const auto firstOf = [&](Gid gid) { return *firsts.lower_bound(gid); };
    std::array<bool, maxColours> isTaken{};
    for (auto& [gid, colour] : colours) {
        Gid index = gid - firstOf(gid);
        if (firstOf(gid) != firstOf(colours.begin()->first) || index >= maxColours) {
            index = std::ranges::find(isTaken, false) - isTaken.begin();
            spares.push_back(colourAt(static_cast<int>(index)));
        }
        isTaken[index] = true;
        colour = colourAt(static_cast<int>(index));
    }
    return colours;
}

Board boardOf(const TiledMap& map, std::vector<Colour>& spares) {
    const Grid grid = gridOf(map);
    const std::map<Gid, Colour> colours = coloursOf(map, spares);
    Patch pieces;
    QRect painted;
    for (const auto& [place, gid] : map.layer.tiles()) {
        pieces.push_back({{place.y(), place.x()}, colours.at(gid)});
        painted |= QRect(place, place);
    }
    const auto isOutside = [&](const Piece& piece) {
        return !Geometry(grid, map.width, map.height).contains(piece.cell);
    };
    const bool fits = std::max(map.width, map.height) <= Geometry::maxSide &&
                      std::ranges::none_of(pieces, isOutside);
    if (map.isInfinite && !fits && !pieces.empty()) {
        checkedGeometry(grid, painted.width() + (grid == Grid::hex ? 1 : 0), painted.height(), {});
        return boardAround(grid, pieces);
    }
    Board board(checkedGeometry(grid, map.width, map.height, {}));
    if (const auto stray = std::ranges::find_if(pieces, isOutside); stray != pieces.end()) {
        if (!QRect(0, 0, map.width, map.height).contains(painted)) {
            throw InputError(Fault::cellCount, {.key = "data"},
                             {std::to_string(map.width * map.height)});
        }
        throw InputError(
            Fault::paintedPadding, {},
            {std::to_string(stray->cell.row + 1), std::to_string(stray->cell.col + 1)});
    }
    put(pieces, board);
    return board;
}

} // namespace

std::string tilesetFileName(Grid grid) {
    return grid == Grid::hex ? "popsmith-hex.png" : "popsmith-square.png";
}

void TiledMap::beginTileLayer(const std::string& name) {
    if (layerName) {
        throw InputError(Fault::severalTileLayers, {}, {excerptOf(*layerName), excerptOf(name)});
    }
    layerName = name;
}

Imported TiledMap::imported() const {
    std::vector<Colour> spares;
    const Board board = boardOf(*this, spares);
    if (!layerName) {
        throw InputError(Fault::noTileLayer);
    }
    Json level = {{"game", board.geometry().grid() == Grid::hex ? "shoot" : "collapse"}};
    Json others = Json::object();
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        std::string_view key = property.key();
        if (!key.starts_with(ownPrefix)) {
            appendMember(others, property.key(), *property);
            continue;
        }
        key.remove_prefix(ownPrefix.size());
        const bool isJson = key.ends_with(jsonSuffix) && property->is_string();
        key.remove_suffix(isJson ? jsonSuffix.size() : 0);
        level[std::string(key)] = isJson ? parseJson(property->get<std::string>()) : *property;
    }
    // What a designer added in Tiled joins the level's own properties.
    if (!others.empty()) {
        Json& own = level["properties"];
        own = own.is_object() || own.is_null() ? own : Json::object({{"value", own}});
        own.update(others);
    }
    level["rows"] = board.rows();
    // Going through a level file's text holds the level to all of that format's limits.
    const Json file = {{"popsmith", popsmithFormatVersion}, {"levels", Json::array({level})}};
    return {.pack = readPopsmith(jsonOnOneLine(file)),
            .otherLayers = otherLayers,
            .spareColours = spares};
}

Json tiledMapAttributes(const Geometry& geometry) {
    Json map = {{"version", "1.8"},
                {"orientation", "orthogonal"},
                {"renderorder", "right-down"},
                {"width", geometry.width()},
                {"height", geometry.height()},
                {"tilewidth", tiledTileSize},
                {"tileheight", tiledTileSize},
                {"backgroundcolor", "#1c2133"},
                {"nextlayerid", 2},
                {"nextobjectid", 1}};
    if (geometry.grid() == Grid::hex) {
        map.update({{"orientation", "hexagonal"},
                    {"hexsidelength", 24},
                    {"staggeraxis", "y"},
                    {"staggerindex", "odd"}});
    }
    return map;
}

Json tiledTilesetAttributes(Grid grid) {
    return {{"firstgid", 1},
            {"name", grid == Grid::hex ? "Bubbles" : "Stars"},
            {"tilewidth", tiledTileSize},
            {"tileheight", tiledTileSize},
            {"tilecount", maxColours},
            {"columns", maxColours}};
}

Json tiledPropertiesOf(const Level& level) {
    Json properties = Json::object();
    const Json keys = levelToJson(level);
    for (auto key = keys.begin(); key != keys.end(); ++key) {
        const std::string text = key->is_string() ? key->get<std::string>() : std::string();
        // XML cannot hold control characters, which JSON escapes.
        const bool isPlain =
            key->is_number_integer() ||
            (key->is_string() && text.find("\xEF\xBF") == std::string::npos &&
             std::ranges::none_of(text, [](unsigned char byte) { return byte < ' '; }));
        if (key.key() != "rows") {
            properties[std::string(ownPrefix).append(key.key()).append(isPlain ? "" : jsonSuffix)] =
                isPlain ? *key
                        : Json(key->is_string() ? key->dump(-1, ' ', true) : jsonOnOneLine(*key));
        }
    }
    return properties;
}

std::vector<Gid> gidsOf(const Board& board) {
    const Geometry& geometry = board.geometry();
    std::vector<Gid> gids(geometry.width() * geometry.height());
    for (const auto& [cell, colour] : piecesOn(board)) {
        gids[cell.row * geometry.width() + cell.col] = indexOf(colour) + 1;
    }
    return gids;
}

} // namespace popsmith
