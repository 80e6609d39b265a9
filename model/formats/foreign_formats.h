#pragma once

#include "model/formats/formats.h"

namespace popsmith {

// The readers and writers that the table of formats lists. Each has a file named after it.

Imported readGrid(std::string_view text, const ReadOptions& options);
/// A line for each row, with `separator` between its cells.
std::string writeGrid(const Board& board, std::string_view separator);

Imported readFrozenBubble(std::string_view text, const ReadOptions& options);
std::string writeFrozenBubble(const Level& level);

Imported readTatham(std::string_view text, const ReadOptions& options);
std::string writeTatham(const Level& level);

Imported readTmx(std::string_view text, const ReadOptions& options);
std::string writeTmx(const Level& level);
Imported readTmj(std::string_view text, const ReadOptions& options);
std::string writeTmj(const Level& level);

/// A level for each case, with its shot or clicks as the level's `judgeMoves`.
Imported readHdu1547(std::string_view text, const ReadOptions& options);
Imported readPopstar(std::string_view text, const ReadOptions& options);
Imported readPoj1027(std::string_view text, const ReadOptions& options);

} // namespace popsmith
