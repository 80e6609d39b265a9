#pragma once

#include "model/formats/formats.h"
#include "solver/judge/judges.h"
#include "solver/search/solve.h"

#include <QStringList>

namespace popsmith {

/// What a judge's cases are packed as.
enum class Layout : std::uint8_t { input, flat, icpc };

inline constexpr Names<Layout, 3> layoutNames{
    {{"input", Layout::input}, {"flat", Layout::flat}, {"icpc", Layout::icpc}}};

/// Where a level's moves come from. Each of the first three falls back on the next.
enum class MoveSource : std::uint8_t { recorded, solution, solver, bursts };

inline constexpr Names<MoveSource, 4> moveSourceNames{{{"recorded", MoveSource::recorded},
                                                       {"solution", MoveSource::solution},
                                                       {"solver", MoveSource::solver},
                                                       {"bursts", MoveSource::bursts}}};

struct ExportOptions {
    Format format = Format::popsmith;
    /// For a grid: what stands between two cells.
    std::string separator;
    /// For a picture: the solution step by step, in place of the level.
    bool steps = false;

    // For a judge.
    Layout layout = Layout::input;
    MoveSource moves = MoveSource::recorded;
    bool traps = false;
    popstar::Variant variant;
};

struct NamedFile {
    std::string name;
    std::string bytes;
};

/// All that an export writes, before any of it is.
struct Export {
    /// One, or one for each level.
    std::vector<std::string> files;
    /// Files that those expect in their folder.
    std::vector<NamedFile> beside;
    /// What the format could not hold.
    QStringList remarks;
    /// For a judge: the first level's cases.
    std::string sampleInput;
    std::string sampleAnswer;

    /// Where `files` go: to `path`, with a number added if there are several.
    QStringList pathsFor(const QString& path) const;
    /// Throws `InputError`.
    void save(const QString& path) const;
};

std::optional<Judge> judgeOf(Format format);

/// Exports the levels at `indices`. Throws `InputError`, which names any that the format cannot
/// hold. The same levels and options give the same bytes.
Export exportLevels(const Pack& pack, const std::vector<int>& indices, const ExportOptions& options,
                    const SolveObserver& observer = {});

} // namespace popsmith
