#include "app/jobs/losses.h"

namespace popsmith {
namespace {

using Differences = std::vector<std::pair<std::string_view, bool>>;

Differences differences(const Annotations& about, const Annotations& held) {
    return {{"name", about.name != held.name},
            {"notes", about.notes != held.notes},
            {"properties", about.properties != held.properties},
            {"unknown-key", about.unknownKeys != held.unknownKeys}};
}

} // namespace

void Losses::compare(const Level& level, const Level& held) {
    const Rules& rules = level.rules;
    Differences all = differences(level.about, held.about);
    all.insert(all.end(),
               {{"game", rules.game != held.rules.game},
                {"rows", level.board.geometry().height() != held.board.geometry().height()},
                {"min_group", rules.minGroup() != held.rules.minGroup()},
                {"scoring", rules.scoring() != held.rules.scoring()},
                {"aim", rules.aim() != held.rules.aim()},
                {"queue", rules.queue != held.rules.queue},
                {"drop_every", rules.dropEvery != held.rules.dropEvery},
                {"goal", rules.goal != held.rules.goal},
                {"stars", level.stars != held.stars},
                {"solution", level.solution != held.solution},
                {"judge", level.judgeMoves != held.judgeMoves}});
    const std::scoped_lock lock(mutex_);
    for (const auto& [key, differs] : all) {
        if (differs) {
            ++levelsByKey_[key];
        }
    }
}

QStringList Losses::remarks(const Annotations& pack) const {
    QStringList ofLevels;
    for (const auto& [key, count] : levelsByKey_) {
        ofLevels << QString("%1 (%2)").arg(QString::fromUtf8(key)).arg(count);
    }
    QStringList ofPack;
    for (const auto& [key, differs] : differences(pack, {})) {
        if (differs) {
            ofPack << QString::fromUtf8(key);
        }
    }
    QStringList lines;
    if (!ofLevels.isEmpty()) {
        lines << tr("The format does not keep these (with the number of levels): %1.")
                     .arg(ofLevels.join(", "));
    }
    if (!ofPack.isEmpty()) {
        lines << tr("The format does not keep the pack's own %1.").arg(ofPack.join(", "));
    }
    return lines;
}

} // namespace popsmith
