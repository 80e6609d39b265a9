#include "app/jobs/import_job.h"

#include "app/jobs/wording.h"
#include "model/formats/files.h"
#include "model/level/patch.h"
#include "solver/graph/validity.h"

namespace popsmith {
namespace {

bool lacksRoom(const Level& level) {
    return level.rules.game == Game::shoot &&
           level.board.geometry().height() + 2 <= Geometry::maxSide &&
           std::ranges::count(findProblems(level), ProblemCode::noRoom, &Problem::code) > 0;
}

} // namespace

Import importText(std::string_view text, const ReadOptions& options) {
    Imported read = readLevels(text, options);
    QStringList remarks;
    int deepened = 0;
    for (Level& level : read.pack.levels) {
        if (read.format != Format::popsmith && lacksRoom(level)) {
            const Geometry& geometry = level.board.geometry();
            level.board =
                resized(level.board, {Grid::hex, geometry.width(), geometry.height() + 2}).board;
            ++deepened;
        }
    }
    if (deepened > 0) {
        remarks << Wording::tr("Levels that got two empty rows, so that a shot can land: %1.")
                       .arg(deepened);
    }
    for (const int index : options.zero ? std::vector<int>() : read.withZero) {
        if (!findProblems(read.pack.levels[index]).empty()) {
            throw InputError(Fault::ambiguousZero, {.level = index + 1});
        }
    }
    for (const std::string& name : read.otherLayers) {
        remarks << Wording::tr("The layer \"%1\" holds no tiles, and was not read.")
                       .arg(QString::fromStdString(name));
    }
    return {std::move(read.pack), read.format, remarks};
}

Import importFile(const QString& path, const ReadOptions& options) {
    return importText(loadText(path), options);
}

} // namespace popsmith
