#pragma once

#include "app/jobs/playback.h"
#include "model/level/input_error.h"
#include "model/level/patch.h"
#include "solver/design/analysis.h"

#include <QCoreApplication>
#include <QString>

namespace popsmith {

/// Puts the lower layers' codes into words, the same for both front ends. All of it is plain text.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// Names the file, the place and the cause.
    static QString of(const InputError& error, const QString& file);
    static QString of(const Problem& problem);
    /// Such as "row 3, column 2, colour a, angle -12".
    static QString of(const Move& move);
    /// Such as "bursts 4, drops 2: 80 points".
    static QString of(const Effect& effect, Game game);
    /// A move's number, place and effect, on two lines.
    static QString step(const Playback& playback, int index);
    /// Such as "Score 2065 in 2 moves, board cleared, level won."
    static QString of(const Outcome& outcome, const Rules& rules);

    /// What the search settled, and anything that a designer should know about the answer.
    static QStringList verdict(const Solution& solution, const Rules& rules, SolveGoal goal);
    static QString progress(const Progress& progress);
    /// Why a level with endless play is not solved for score.
    static QString fewestInstead();
    static QString moves(int count);

    /// How the bots did and how the first moves fare, or why there is no analysis.
    static QStringList summary(const Analysis& analysis);
    static QString suggestions(const Analysis& analysis);
    /// What a repair does, such as "repaint row 2, column 3 from a to b".
    static QString change(Level before, const Level& after);

private:
    static QString of(const BotRecord& bot);
    static QString cause(Fault fault);
    static QString status(const Solution& solution, const Objective& objective);
};

} // namespace popsmith
