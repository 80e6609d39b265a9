#pragma once

#include "model/level/level.h"

#include <QCoreApplication>
#include <QStringList>

#include <map>
#include <mutex>

namespace popsmith {

/// Counts what an export drops, by the keys of a level file.
class Losses {
    Q_DECLARE_TR_FUNCTIONS(Losses)

public:
    /// `held` is what the format makes of `level`. Safe across threads.
    void compare(const Level& level, const Level& held);
    /// Nothing if all is kept. No other format holds the pack's own name, notes or properties.
    QStringList remarks(const Annotations& pack) const;

private:
    std::mutex mutex_;
    std::map<std::string_view, int> levelsByKey_;
};

} // namespace popsmith
