#include "app/jobs/level_list.h"

#include "model/level/input_error.h"

#include <QRegularExpression>

namespace popsmith {

std::vector<int> levelsNamedBy(const QString& list, int levelCount) {
    std::vector<bool> named(levelCount, list.isNull());
    for (const QString& item : list.isNull() ? QStringList() : list.split(',')) {
        static const QRegularExpression range(R"(^\s*(\d{1,9})\s*(?:-\s*(\d{1,9})\s*)?$)");
        const QRegularExpressionMatch match = range.match(item);
        const int first = match.captured(1).toInt();
        const int last = match.hasCaptured(2) ? match.captured(2).toInt() : first;
        if (first < 1 || last < first) {
            throw InputError(Fault::badLevelList, {}, {list.toStdString()});
        }
        if (last > levelCount) {
            throw InputError(Fault::noSuchLevel, {},
                             {std::to_string(last), std::to_string(levelCount)});
        }
        std::fill(named.begin() + first - 1, named.begin() + last, true);
    }
    std::vector<int> indices;
    for (int index = 0; index < levelCount; ++index) {
        if (named[index]) {
            indices.push_back(index);
        }
    }
    return indices;
}

std::vector<int> shardOf(const std::vector<int>& indices, const QString& shard) {
    const int first = shard.section('/', 0, 0).toInt();
    const int count = shard.section('/', 1).toInt();
    if (first < 1 || first > count) {
        throw InputError(Fault::badShard, {}, {shard.toStdString()});
    }
    std::vector<int> own;
    for (std::size_t place = first - 1; place < indices.size(); place += count) {
        own.push_back(indices[place]);
    }
    return own;
}

} // namespace popsmith
