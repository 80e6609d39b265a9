#include "app/jobs/import_job.h"

#include "app/jobs/wording.h"
#include "model/formats/files.h"
#include "solver/design/lint.h"
#include "solver/graph/validity.h"

namespace popsmith {

Import importText(std::string_view text, const ReadOptions& options) {
    Imported read = readLevels(text, options);
    QStringList remarks;
    int deepened = 0;
    for (Level& level : read.pack.levels) {
        if (const int rows = level.board.geometry().height(); read.format != Format::popsmith) {
            level = withRoomToShoot(std::move(level));
            deepened += level.board.geometry().height() > rows ? 1 : 0;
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
    if (!read.spareColours.empty()) {
        remarks << Wording::tr(
                       "Tiles that are not among one tileset's first 26 got these colours: %1.")
                       .arg(QString::fromStdString(lettersOf(read.spareColours)));
    }
    return {std::move(read.pack), read.format, remarks};
}

Import importFile(const QString& path, const ReadOptions& options) {
    return importText(loadText(path), options);
}

} // namespace popsmith
