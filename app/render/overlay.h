#pragma once

#include "model/level/patch.h"

#include <QPolygonF>
#include <QString>

#include <cstdint>
#include <optional>

namespace popsmith {

/// Why a cell is pointed out.
enum class Mark : std::uint8_t {
    problem,
    bursts,
    drops,
    played,
    selected,
    reachable,
    keystone,
    lost,
    safe,
    suspect,
    fatal,
    joinedRight,
    joinedDown,
    joinedDownLeft,
    joinedDownRight
};

struct MarkedCell {
    Cell cell;
    Mark mark;

    bool operator==(const MarkedCell&) const = default;
};

struct Caption {
    Cell cell;
    QString text;

    bool operator==(const Caption&) const = default;
};

/// What is drawn over a board, and is no part of it.
struct Overlay {
    /// Pieces that would be put down.
    Patch ghosts;
    std::vector<MarkedCell> marks;
    std::vector<Caption> captions;
    /// A shot's path, in the places of `BoardLayout`, with the `loaded` bubble at its start.
    QPolygonF aim;
    std::optional<Colour> loaded;

    static Overlay of(std::span<const Cell> cells, Mark mark) {
        Overlay overlay;
        overlay.add(cells, mark);
        return overlay;
    }

    void add(std::span<const Cell> cells, Mark mark) {
        for (const Cell cell : cells) {
            marks.push_back({cell, mark});
        }
    }
};

} // namespace popsmith
