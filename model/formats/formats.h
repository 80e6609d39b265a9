#pragma once

#include "model/judge/popstar.h"
#include "model/level/level.h"

#include <cstdint>

namespace popsmith {

enum class Format : std::uint8_t {
    popsmith,
    grid,
    frozenBubble,
    tatham,
    tmx,
    tmj,
    hdu1547,
    popstar,
    poj1027,
    png,
    svg
};

inline constexpr Names<Format, 11> formatNames{{{"popsmith", Format::popsmith},
                                                {"grid", Format::grid},
                                                {"frozen-bubble", Format::frozenBubble},
                                                {"tatham", Format::tatham},
                                                {"tmx", Format::tmx},
                                                {"tmj", Format::tmj},
                                                {"hdu1547", Format::hdu1547},
                                                {"popstar", Format::popstar},
                                                {"poj1027", Format::poj1027},
                                                {"png", Format::png},
                                                {"svg", Format::svg}}};

/// What the digit 0 is in a grid.
enum class Zero : std::uint8_t { empty, colour };

inline constexpr Names<Zero, 2> zeroNames{{{"empty", Zero::empty}, {"colour", Zero::colour}}};

/// What a file itself may leave open.
struct ReadOptions {
    std::optional<Format> format;
    std::optional<Game> game;
    std::optional<Zero> zero;
    popstar::Variant variant;
};

struct Imported {
    Pack pack;
    Format format = Format::popsmith;
    /// The indices of the levels in which a grid's 0 was read.
    std::vector<int> withZero;
    /// The names of a map's layers that hold no tiles, and were passed over.
    std::vector<std::string> otherLayers;
    /// The colours given to a map's tiles that have none by their number.
    std::vector<Colour> spareColours;
};

/// One row of the table of formats.
struct FormatInfo {
    /// The usual ones, the first for writing; they may be shared or missing.
    std::vector<std::string_view> suffixes;
    /// Null for a picture. Throws `InputError`.
    Imported (*read)(std::string_view text, const ReadOptions& options) = nullptr;
    /// Null where more than the level goes into the text. Throws `InputError` for a level whose
    /// cells or game the format cannot hold; what else it keeps shows by reading the text back.
    std::string (*write)(const Level& level) = nullptr;
    /// What stands between two levels; nothing if each needs a file of its own.
    std::optional<std::string_view> joiner;
};

const FormatInfo& infoOf(Format format);
std::optional<Format> formatOfSuffix(std::string_view suffix);

/// Tells the format from the text. Throws `InputError` if it could be more than one.
Format detectFormat(std::string_view text, const ReadOptions& options);

/// Reads UTF-8 text. Throws `InputError`.
Imported readLevels(std::string_view text, const ReadOptions& options = {});

} // namespace popsmith
