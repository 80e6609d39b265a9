#pragma once

#include "app/render/charts.h"
#include "solver/design/analysis.h"

#include <QCoreApplication>

namespace popsmith {

class DesignCharts {
    Q_DECLARE_TR_FUNCTIONS(DesignCharts)

public:
    static Chart winsByLimit(const BotTrial& trial, std::optional<int> suggested);
    static Chart scores(const BotTrial& trial, std::optional<Score> best);
    /// By level; nothing for one that has no difficulty.
    static Chart curve(const std::vector<std::optional<int>>& difficulties);
};

} // namespace popsmith
