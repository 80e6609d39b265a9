#include "app/jobs/labels.h"
#include "app/jobs/wording.h"
#include "solver/graph/gravity.h"

namespace popsmith {

QString Wording::of(const BotRecord& bot) {
    const auto percent = [](double rate) { return QString::number(100 * rate, 'f', 1); };
    const auto [low, high] = bot.interval();
    return tr("wins %1% (%2 to %3) of %4 games")
        .arg(percent(bot.rateOf(bot.wins())), percent(low), percent(high),
             QString::number(bot.games.size()));
}

QStringList Wording::summary(const Analysis& analysis) {
    QStringList lines;
    if (!analysis.trial) {
        std::ranges::transform(analysis.problems, std::back_inserter(lines),
                               [](const Problem& problem) { return of(problem); });
        return lines.isEmpty() ? QStringList{of(InputError(Fault::tooLargeForBots), {})} : lines;
    }
    for (const auto& [name, bot] : botNames) {
        lines << tr("%1 %2.").arg(Labels::of(bot), of(analysis.trial->bots[static_cast<int>(bot)]));
    }
    const auto count = [&](Safety safety) {
        return std::ranges::count(analysis.firstMoves, safety, &FirstMove::safety);
    };
    return lines << tr("First moves: %1 safe, %2 suspect, %3 proved fatal.")
                        .arg(count(Safety::safe))
                        .arg(count(Safety::suspect))
                        .arg(count(Safety::fatal));
}

QString Wording::suggestions(const Analysis& analysis) {
    QStringList parts;
    if (analysis.suggestedMoveLimit) {
        parts << tr("a limit of %1").arg(moves(*analysis.suggestedMoveLimit));
    }
    if (const auto& stars = analysis.suggestedStars) {
        parts << tr("stars at %1, %2 and %3").arg((*stars)[0]).arg((*stars)[1]).arg((*stars)[2]);
    }
    return parts.isEmpty() ? tr("No win was found to suggest a limit or stars from.")
                           : tr("Suggested: %1.").arg(parts.join(tr("; ")));
}

QString Wording::change(Level before, const Level& after) {
    constexpr int mostCellsNamed = 4;
    QStringList parts;
    if (Board rested = atRest(before.board); rested != before.board) {
        parts << (before.rules.game == Game::collapse ? tr("settle the board")
                                                      : tr("drop what floats"));
        before.board = std::move(rested);
    }
    const std::vector<Cell> cells = cellsChanged(before.board, after.board);
    if (cells.size() > mostCellsNamed) {
        parts << tr("change %1 cells").arg(cells.size());
    } else {
        for (const Cell cell : cells) {
            parts << tr("repaint %1 from %2 to %3")
                         .arg(of(Move{cell}), QChar(letterOf(before.board[cell])),
                              QChar(letterOf(after.board[cell])));
        }
    }
    const Goal old = before.rules.goal.value_or(Goal{});
    const Goal goal = after.rules.goal.value_or(Goal{});
    for (const auto& [differs, part] : std::initializer_list<std::pair<bool, QString>>{
             {before.board.geometry() != after.board.geometry(), tr("add empty rows")},
             {before.rules.queue != after.rules.queue,
              tr("make the queue %1").arg(QString::fromStdString(lettersOf(after.rules.queue)))},
             {old.moves != goal.moves, tr("allow %1").arg(moves(goal.moves.value_or(0)))},
             {old.score != goal.score, tr("lower the target to %1").arg(goal.score.value_or(0))},
             {before.rules.dropEvery != after.rules.dropEvery,
              tr("drop the ceiling every %1 shots").arg(after.rules.dropEvery.value_or(0))}}) {
        if (differs) {
            parts << part;
        }
    }
    return parts.isEmpty() ? tr("no change: a win was found") : parts.join(tr("; "));
}

} // namespace popsmith
