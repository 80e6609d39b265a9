#include "app/jobs/export_job.h"

#include "app/jobs/for_each_level.h"
#include "app/jobs/judge_export.h"
#include "app/jobs/losses.h"
#include "app/jobs/pictures.h"
#include "app/jobs/solve_job.h"
#include "model/formats/files.h"
#include "model/formats/foreign_formats.h"
#include "model/formats/popsmith_format.h"
#include "model/formats/tiled_map.h"

#include <QDir>

namespace popsmith {
namespace {

Export exportPack(const Pack& pack, const std::vector<int>& indices) {
    Pack chosen{pack.about};
    for (const int index : indices) {
        chosen.levels.push_back(pack.levels[index]);
    }
    return {{writePopsmith(chosen)}};
}

Export exportPictures(const Pack& pack, const std::vector<int>& indices,
                      const ExportOptions& options, const SolveObserver& observer) {
    Export result{std::vector<std::string>(indices.size())};
    forEachLevel(pack, indices, observer, [&](const Level& level, std::size_t place) {
        const Picture picture = options.steps ? pictureOfLine(level, lineToShow(level, observer))
                                              : pictureOf(level.board);
        result.files[place] = options.format == Format::png ? picture.png() : picture.svg();
    });
    return result;
}

Export exportText(const Pack& pack, const std::vector<int>& indices, const ExportOptions& options,
                  const SolveObserver& observer) {
    const FormatInfo& info = infoOf(options.format);
    Export result{std::vector<std::string>(indices.size())};
    Losses losses;
    forEachLevel(pack, indices, observer, [&](const Level& level, std::size_t place) {
        std::string& text = result.files[place];
        text = options.format == Format::grid ? writeGrid(level.board, options.separator)
                                              : info.write(level);
        losses.compare(level, info.read(text, {}).pack.levels.at(0));
    });
    result.remarks = losses.remarks(pack.about);
    if (info.joiner) {
        std::string whole;
        for (const std::string& text : result.files) {
            whole.append(whole.empty() ? "" : *info.joiner).append(text);
        }
        result.files = {std::move(whole)};
        return result;
    }
    for (const Grid grid : {Grid::square, Grid::hex}) {
        if (std::ranges::any_of(indices, [&](int index) {
                return gridOf(pack.levels[index].rules.game) == grid;
            })) {
            result.beside.push_back(
                {tilesetFileName(grid), pictureOfTiles(grid, tiledTileSize).png()});
        }
    }
    return result;
}

} // namespace

QStringList Export::pathsFor(const QString& path) const {
    if (files.size() == 1) {
        return {path};
    }
    const QString suffix = QFileInfo(path).suffix().isEmpty() ? "" : '.' + QFileInfo(path).suffix();
    const qsizetype digits = QString::number(files.size()).size();
    QStringList paths;
    for (std::size_t number = 1; number <= files.size(); ++number) {
        paths << path.chopped(suffix.size()) + '-' +
                     QString::number(number).rightJustified(digits, '0') + suffix;
    }
    return paths;
}

void Export::save(const QString& path) const {
    for (std::size_t index = 0; const QString& each : pathsFor(path)) {
        saveBytes(files[index++], each);
    }
    for (const auto& [name, bytes] : beside) {
        // A designer may have drawn their own tiles.
        if (const QString own = QFileInfo(path).dir().filePath(QString::fromStdString(name));
            !QFile::exists(own)) {
            saveBytes(bytes, own);
        }
    }
}

std::optional<Judge> judgeOf(Format format) {
    return valueNamed(judgeNames, nameOf(formatNames, format));
}

Export exportLevels(const Pack& pack, const std::vector<int>& indices, const ExportOptions& options,
                    const SolveObserver& observer) {
    Export result;
    if (const std::optional<Judge> judge = judgeOf(options.format)) {
        result = exportToJudge(*judge, pack, indices, options, observer);
    } else if (options.format == Format::popsmith) {
        result = exportPack(pack, indices);
    } else if (infoOf(options.format).write != nullptr) {
        result = exportText(pack, indices, options, observer);
    } else {
        result = exportPictures(pack, indices, options, observer);
    }
    for (const std::string& file : result.files) {
        checkFileSize(std::ssize(file));
    }
    return result;
}

} // namespace popsmith
