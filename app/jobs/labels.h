#pragma once

#include "app/jobs/export_job.h"
#include "solver/design/bots.h"
#include "solver/design/check.h"

#include <QCoreApplication>

namespace popsmith {

/// What people call the values that files and the command line have keywords for.
class Labels {
    Q_DECLARE_TR_FUNCTIONS(Labels)

public:
    static QString of(Game game);
    static QString of(Aim aim);
    static QString of(SolveGoal goal);
    static QString of(Verdict verdict);
    static QString of(Bot bot);
    static QString of(Format format);
    static QString of(Zero zero);
    static QString of(Layout layout);
    static QString of(MoveSource source);
    static QString of(popstar::Origin origin);
    static QString of(const Scoring& preset);
    static QString of(Score Scoring::* coefficient);
    /// Such as "Tap, 8 × 12".
    static QString shapeOf(const Level& level);
};

} // namespace popsmith
