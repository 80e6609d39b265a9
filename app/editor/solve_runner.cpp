#include "app/editor/solve_runner.h"

#include "app/jobs/solve_job.h"
#include "app/jobs/wording.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <atomic>
#include <mutex>

namespace popsmith {

/// Shared with the worker, which may outlive the runner.
struct SolveRunner::Job {
    std::atomic<bool> stopped = false;
    std::mutex mutex;
    Progress progress;

    SolveReport work(const Level& level, const Annotations& pack, const SolveOptions& options) {
        const SolveObserver observer{[this](const Progress& latest) {
                                         const std::scoped_lock lock(mutex);
                                         progress = latest;
                                     },
                                     [this] { return stopped.load(); }};
        try {
            const Solution solution = solveInPack(level, pack, options, observer);
            return {Wording::verdict(solution, level.rules, options.goal),
                    solution.outcome ? std::make_shared<Playback>(level, solution.moves) : nullptr};
        } catch (const std::exception& error) {
            // Out of memory, say: that must not take the designer's unsaved work with it.
            return {{SolveRunner::tr("The solver failed: %1").arg(error.what())}};
        }
    }
};

SolveRunner::SolveRunner(QObject* parent) : QObject(parent) {
    progressTimer_.setInterval(100);
    connect(&progressTimer_, &QTimer::timeout, this, [this] {
        std::unique_lock lock(job_->mutex);
        const Progress progress = job_->progress;
        lock.unlock();
        Q_EMIT progressed(progress);
    });
}

void SolveRunner::start(const Level& level, const Annotations& pack, const SolveOptions& options) {
    abandon();
    job_ = std::make_shared<Job>();
    auto* watcher = new QFutureWatcher<SolveReport>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, job = job_] {
        watcher->deleteLater();
        if (job == job_) {
            abandon();
            Q_EMIT finished(watcher->result());
        }
    });
    watcher->setFuture(
        QtConcurrent::run([=, job = job_] { return job->work(level, pack, options); }));
    progressTimer_.start();
}

void SolveRunner::stop() {
    if (job_) {
        job_->stopped = true;
    }
}

void SolveRunner::abandon() {
    stop();
    job_.reset();
    progressTimer_.stop();
}

} // namespace popsmith
