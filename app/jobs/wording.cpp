#include "app/jobs/wording.h"

#include <QStringList>

namespace popsmith {

QString Wording::of(const Problem& problem) {
    QString where = problem.cells.empty() ? QString() : of(Move{problem.cells.front()});
    if (problem.cells.size() > 1) {
        where = tr("%1 and %2 more").arg(where).arg(problem.cells.size() - 1);
    }
    const QString subject = QString::fromStdString(problem.subject);
    switch (problem.code) {
    case ProblemCode::floating: return tr("Bubbles do not hang from the ceiling: %1.").arg(where);
    case ProblemCode::unsettled:
        return tr("Cells would fall or shift left into a gap: %1.").arg(where);
    case ProblemCode::empty: return tr("The board is empty.");
    case ProblemCode::noRoom:
        return tr("No first shot can land. Leave empty rows below the bubbles.");
    case ProblemCode::unknownKey:
        return tr("The key \"%1\" is not known. Is it mistyped?").arg(subject);
    case ProblemCode::rareColour:
        return tr("Colour %1 has too few cells to be cleared: %2.").arg(subject, where);
    case ProblemCode::stuckCeiling:
        return tr("A group of colour %1 on the ceiling can never burst: %2.").arg(subject, where);
    case ProblemCode::missingColour:
        return tr("Colour %1 is on the ceiling, but no shot of the queue has it: %2.")
            .arg(subject, where);
    case ProblemCode::targetTooHigh:
        return tr("The target score is too high: no line that meets the rest of the goal scores "
                  "more than %1.")
            .arg(subject);
    case ProblemCode::unwinnable: return tr("It is proved that no line wins.");
    case ProblemCode::staleSolution:
        return tr("The stored solution is stale: it no longer plays to a win.");
    case ProblemCode::needsDeal:
        return tr("With no queue, winning in time depends on the colours that are dealt.");
    case ProblemCode::duplicate:
        return tr("This is the same puzzle as level %1, but for its colours or a mirror.")
            .arg(subject);
    }
    return {};
}

QString Wording::of(const Move& move) {
    QStringList parts{tr("row %1, column %2").arg(move.cell.row + 1).arg(move.cell.col + 1)};
    if (move.colour) {
        parts << tr("colour %1").arg(letterOf(*move.colour));
    }
    if (move.angle) {
        parts << tr("angle %1").arg(*move.angle);
    }
    return parts.join(tr(", "));
}

QString Wording::of(const Effect& effect, Game game) {
    if (effect.burst.empty()) {
        return tr("stays");
    }
    QString what =
        (game == Game::collapse ? tr("removes %1") : tr("bursts %1")).arg(effect.burst.size());
    if (!effect.dropped.empty()) {
        what = tr("%1, drops %2").arg(what).arg(effect.dropped.size());
    }
    return tr("%1, scores %2").arg(what).arg(effect.points);
}

QString Wording::step(const Playback& playback, int index) {
    return QString("%1. %2\n     %3")
        .arg(QString::number(index + 1), of(playback.line()[index]),
             of(playback.effect(index), playback.rules().game));
}

QString Wording::moves(int count) {
    return count == 1 ? tr("1 move") : tr("%1 moves").arg(count);
}

QString Wording::of(const Outcome& outcome, const Rules& rules) {
    const QString result =
        tr("Score %1 in %2, %3")
            .arg(QString::number(outcome.score), moves(outcome.moves),
                 outcome.cleared() ? tr("board cleared") : tr("%1 left").arg(outcome.left));
    if (!rules.goal) {
        return tr("%1.").arg(result);
    }
    return (outcome.won ? tr("%1, level won.") : tr("%1, level not won.")).arg(result);
}

QString Wording::status(const Solution& solution, const Objective& objective) {
    switch (solution.status) {
    case Status::optimal:
        if (objective.measure == Measure::nothing) {
            return tr("Solved.");
        }
        return objective.measure == Measure::score ? tr("Optimal: this score is proved the best.")
                                                   : tr("Optimal: no shorter line exists.");
    case Status::found: return tr("Found: the best line so far, not proved optimal.");
    case Status::impossible: return tr("Impossible: it is proved that no line meets the goal.");
    case Status::unknown: return tr("Unknown: no line that meets the goal was found in time.");
    case Status::invalid: return tr("Invalid: the level cannot be played.");
    }
    return {};
}

QStringList Wording::verdict(const Solution& solution, const Rules& rules, SolveGoal goal) {
    QStringList lines{status(solution, Objective::of(goal, rules))};
    for (const Problem& problem : solution.problems) {
        lines << of(problem);
    }
    if (solution.outcome) {
        lines << of(*solution.outcome, rules);
        if (solution.bound) {
            lines << (Objective::of(goal, rules).measure == Measure::moves
                          ? tr("No line can be shorter than %1.")
                                .arg(moves(static_cast<int>(*solution.bound)))
                          : tr("No line can score more than %1.").arg(*solution.bound));
        }
        if (rules.dealsColours()) {
            lines << tr("This needs the right deal: with no queue, the solver chose the colours.");
        }
        if (rules.isEndless() && (goal == SolveGoal::score || goal == SolveGoal::best)) {
            lines << fewestInstead();
        }
    }
    return lines;
}

QString Wording::progress(const Progress& progress) {
    return progress.moves == 0
               ? tr("no line yet")
               : tr("best so far: %1 in %2").arg(progress.score).arg(moves(progress.moves));
}

QString Wording::fewestInstead() {
    return tr("With no queue and no move limit a best score means nothing, so this is solved for "
              "the fewest shots.");
}

} // namespace popsmith
