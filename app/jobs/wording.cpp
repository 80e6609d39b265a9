#include "app/jobs/wording.h"

#include <QStringList>

namespace popsmith {

QString Wording::cause(Fault fault) {
    switch (fault) {
    case Fault::cannotRead: return tr("cannot be read: %1");
    case Fault::cannotWrite: return tr("cannot be saved: %1");
    case Fault::fileTooLarge: return tr("a file may have at most %1 MiB");
    case Fault::notUtf8: return tr("this is not UTF-8 text; save it with the encoding UTF-8");
    case Fault::emptyFile: return tr("the file is empty");
    case Fault::badJson: return tr("this is not valid JSON: %1");
    case Fault::nestedTooDeep: return tr("JSON may be nested at most %1 deep");
    case Fault::duplicateKey: return tr("the key \"%1\" is given twice");
    case Fault::notAPack: return tr("this is not a Popsmith pack: it has no \"popsmith\" key");
    case Fault::newerVersion:
        return tr("the file has format version %1, and this Popsmith reads up to version %2");
    case Fault::missingKey: return tr("the key \"%1\" is missing");
    case Fault::expectedObject: return tr("expected an object in { }, but found %1");
    case Fault::expectedList: return tr("expected a list in [ ], but found %1");
    case Fault::expectedText: return tr("expected text in quotes, but found %1");
    case Fault::expectedBoolean: return tr("expected true or false, but found %1");
    case Fault::expectedInteger: return tr("expected a whole number from %2 to %3, but found %1");
    case Fault::expectedOneOf: return tr("expected one of %2, but found %1");
    case Fault::expectedColours: return tr("expected one or more letters a-z, but found %1");
    case Fault::expectedColour: return tr("expected one letter a-z, but found %1");
    case Fault::expectedStars: return tr("expected three scores");
    case Fault::noLevels: return tr("the pack has no levels");
    case Fault::tooManyLevels: return tr("a pack may have at most %1 levels");
    case Fault::noRows: return tr("the board has no rows");
    case Fault::boardTooLarge: return tr("a board may have at most %1 rows and %1 columns");
    case Fault::boardTooNarrow: return tr("row 1 is too short: its least length is %1");
    case Fault::rowLength: return tr("row %1 has length %2, but should have length %3");
    case Fault::badCell: return tr("row %1, column %2 is \"%3\", but a cell is one of: %4");
    case Fault::endsEarly: return tr("the input ends before the case does");
    case Fault::extraInput: return tr("found \"%1\" after the last game that the count allows");
    case Fault::noSuchLevel: return tr("there is no level %1; the last is level %2");
    case Fault::badMoveList:
        return tr(R"("%1" is not a list of moves such as "3,4 5,1", or "3,4,a" for a shot)");
    case Fault::illegalOpening: return tr("move %1 of the opening is not legal");
    case Fault::wordsWithoutBoard: return tr("\"%1\" is no row of cells, and no board follows it");
    case Fault::badLevelList: return tr("\"%1\" is not a list of levels such as 3,7-9");
    }
    return {};
}

QString Wording::of(const InputError& error, const QString& file) {
    const Place& place = error.place();
    QStringList where;
    for (const auto& [number, label] :
         {std::pair(place.level, tr("level %1")), std::pair(place.judgeCase, tr("case %1")),
          std::pair(place.line, tr("line %1")), std::pair(place.column, tr("column %1"))}) {
        if (number > 0) {
            where << label.arg(number);
        }
    }
    if (!place.key.empty()) {
        where << QString::fromStdString(place.key);
    }
    // One pass over the sentence, so that a "%1" in the user's own text stays as it is.
    const QStringList pieces = cause(error.fault()).split('%');
    QString why = pieces.front();
    for (const QString& piece : pieces.sliced(1)) {
        why += QString::fromStdString(error.arguments().at(piece.front().digitValue() - 1));
        why += piece.sliced(1);
    }
    QStringList parts{file, where.join(tr(", ")), why};
    parts.removeAll(QString());
    return parts.join(tr(": "));
}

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
