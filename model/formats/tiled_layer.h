#pragma once

#include <QByteArray>
#include <QRect>

#include <cstdint>
#include <string>
#include <vector>

namespace popsmith {

/// Tiled's number for a tile: 0 for none, with its flips in the top four bits.
using Gid = std::uint32_t;

/// The painted cells of a map's one tile layer. Its functions throw `InputError`.
class TiledLayer {
public:
    struct Tile {
        QPoint place;
        /// Without its flips.
        Gid gid;
    };

    const std::vector<Tile>& tiles() const { return tiles_; }

    /// Starts the whole of a finite layer, or one chunk of an infinite one.
    void beginBlock(int x, int y, int width, int height);
    void add(Gid gid);
    void addEncoded(const QByteArray& text, const std::string& encoding,
                    const std::string& compression);
    void endBlock() const;

private:
    [[noreturn]] void failCount() const;

    std::vector<Tile> tiles_;
    QRect block_;
    int filled_ = 0;
    int cellsInAll_ = 0;
};

} // namespace popsmith
