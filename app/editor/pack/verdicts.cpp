#include "app/editor/pack/verdicts.h"

#include "app/jobs/solve_job.h"

namespace popsmith {
namespace {

using Stage = Standing::Stage;

/// One thread, so that the window keeps a core to itself.
SolveOptions quietly(SolveGoal goal, double seconds) {
    return {.goal = goal, .seconds = seconds, .threads = 1, .memoryBytes = 256U << 20U};
}

Standing advanced(Standing standing, const Level& level, const SolveObserver& observer) {
    standing.stage = static_cast<Stage>(static_cast<int>(standing.stage) + 1);
    Check& check = standing.check;
    if (standing.stage == Stage::scored) {
        const bool cannotWin = check.verdict == Verdict::impossible && !level.rules.isEndless();
        standing.best =
            solve(level, quietly(cannotWin ? SolveGoal::score : SolveGoal::best, 0.7), observer);
    } else if (standing.stage == Stage::shortened) {
        standing.fewest = solve(level, quietly(SolveGoal::fewest, 0.5), observer);
    } else if (check.verdict == Verdict::unknown) {
        check = checkLevel(level, quietly(SolveGoal::win, 5), observer);
    }
    for (const Solution* found : {&standing.best, &standing.fewest}) {
        if (check.verdict == Verdict::unknown && found->outcome && found->outcome->won) {
            check.verdict = Verdict::winnable;
            check.moves = found->moves;
        }
    }
    return standing;
}

} // namespace

Verdicts::Verdicts(Document& document) : document_(document) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &Verdicts::startNext);
    connect(&document, &Document::currentLevelChanged, this, [this] {
        const Revision revision = document_.revision(document_.currentIndex());
        if (std::exchange(currentRevision_, revision) != revision) {
            constexpr int millisecondsAfterAnEdit = 200;
            task_.abandon();
            pause_.start(millisecondsAfterAnEdit);
            Q_EMIT changed();
        }
    });
}

const Standing* Verdicts::of(int index) {
    const Standing* standing = known(index);
    if (standing == nullptr && std::ranges::count(asked_, index) == 0) {
        constexpr std::size_t mostInSight = 64;
        asked_.push_front(index);
        asked_.resize(std::min(asked_.size(), mostInSight));
        if (!pause_.isActive()) {
            pause_.start(0);
        }
    }
    return standing;
}

void Verdicts::setPaused(bool paused) {
    paused_ = paused;
    task_.abandon();
    pause_.start(0);
}

void Verdicts::startNext() {
    if (paused_ || task_.isRunning() || pause_.isActive()) {
        return;
    }
    std::erase_if(asked_, [this](int index) {
        return index >= document_.levelCount() || known_.contains(document_.revision(index));
    });
    const Standing* standing = known(document_.currentIndex());
    if (standing != nullptr && !asked_.empty()) {
        start(asked_.front());
    } else if (standing == nullptr || standing->stage != Stage::settled) {
        start(document_.currentIndex());
    }
}

void Verdicts::start(int index) {
    const Revision revision = document_.revision(index);
    const Standing* sofar = known(index);
    task_.start(
        [level = document_.pack().levels[index], pack = document_.pack().about,
         before = sofar != nullptr ? std::optional(*sofar)
                                   : std::nullopt](const SolveObserver& observer) {
            if (before) {
                return advanced(*before, level, observer);
            }
            Check check = checkInPack(level, pack, quietly(SolveGoal::win, 0.15), observer);
            return Standing{check.verdict == Verdict::invalid ? Stage::settled : Stage::checked,
                            std::move(check)};
        },
        [this, revision](Standing standing) {
            known_.insert(revision, new Standing(std::move(standing)));
            Q_EMIT changed();
            startNext();
        });
}

} // namespace popsmith
