#include "app/jobs/design_charts.h"

#include "app/jobs/labels.h"

namespace popsmith {

Chart DesignCharts::winsByLimit(const BotTrial& trial, std::optional<int> suggested) {
    int longest = suggested.value_or(0) + 4;
    for (const BotRecord& bot : trial.bots) {
        longest = std::max(longest, static_cast<int>(bot.winsByLimit.size()));
    }
    Chart chart{tr("Win rate by move limit"), QRectF(0, 0, longest, 100), "%"};
    for (const auto& [name, which] : botNames) {
        const BotRecord& bot = trial.bots[static_cast<int>(which)];
        QPolygonF points;
        for (int limit = 0; limit <= longest; ++limit) {
            points << QPointF(
                limit,
                100 *
                    bot.rateOf(
                        bot.winsByLimit[std::min<std::size_t>(limit, bot.winsByLimit.size() - 1)]));
        }
        chart.series.push_back({Labels::of(which), points});
    }
    if (suggested) {
        chart.marker = {*suggested, tr("suggested")};
    }
    return chart;
}

Chart DesignCharts::scores(const BotTrial& trial, std::optional<Score> best) {
    Chart chart{tr("Spread of scores")};
    auto most = static_cast<qreal>(best.value_or(1));
    qreal least = 0;
    for (const auto& [name, which] : botNames) {
        QPolygonF points;
        for (const Score score : trial.bots[static_cast<int>(which)].spread()) {
            points << QPointF(static_cast<qreal>(score), 2.5 - static_cast<int>(which));
        }
        least = std::min(least, points.front().x());
        most = std::max(most, points.back().x());
        chart.series.push_back({Labels::of(which), points, true});
    }
    chart.range = {least, 0, 1.03 * (most - least), 3.6};
    if (best) {
        chart.marker = {*best, tr("solver: %1").arg(*best)};
    }
    return chart;
}

Chart DesignCharts::curve(const std::vector<std::optional<int>>& difficulties) {
    QPolygonF points;
    for (int number = 1; const std::optional<int> difficulty : difficulties) {
        if (difficulty) {
            points << QPointF(number, *difficulty);
        }
        ++number;
    }
    return {tr("Bot difficulty by level"),
            QRectF(1, 0, static_cast<qreal>(difficulties.size()) - 1, 100),
            "",
            {{{}, points}}};
}

} // namespace popsmith
