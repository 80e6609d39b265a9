#include "app/editor/task.h"

#include "app/jobs/wording.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <atomic>
#include <mutex>

namespace popsmith {
namespace {

/// Qt paints with the global pool, which therefore must not be kept busy.
QThreadPool& taskPool() {
    static QThreadPool pool;
    pool.setMaxThreadCount(32);
    pool.setThreadPriority(QThread::LowPriority);
    return pool;
}

} // namespace

/// Shared with the worker, which may outlive the task.
struct Task::Job {
    std::atomic<bool> stopped = false;
    std::mutex mutex;
    Progress progress;
    Sequel sequel;

    void leave(Sequel next) {
        const std::scoped_lock lock(mutex);
        sequel = std::move(next);
    }
    Sequel take() {
        const std::scoped_lock lock(mutex);
        return std::exchange(sequel, {});
    }
};

Task::Task(QObject* parent) : QObject(parent) {
    progressTimer_.setInterval(100);
    connect(&progressTimer_, &QTimer::timeout, this, [this] {
        std::unique_lock lock(job_->mutex);
        const Progress progress = job_->progress;
        lock.unlock();
        Q_EMIT progressed(progress);
    });
}

void Task::launch(std::function<Sequel(const SolveObserver&)> work) {
    stop();
    job_ = std::make_shared<Job>();
    auto* watcher = new QFutureWatcher<void>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, job = job_] {
        watcher->deleteLater();
        if (job == job_) {
            abandon();
            job->take()();
        }
    });
    watcher->setFuture(QtConcurrent::run(&taskPool(), [this, work = std::move(work), job = job_] {
        const auto fail = [&](const QString& message) {
            job->leave([this, message] { Q_EMIT failed(message); });
        };
        try {
            job->leave(work({[&](const Progress& latest) {
                                 const std::scoped_lock lock(job->mutex);
                                 job->progress = latest;
                             },
                             [&] { return job->stopped.load(); }}));
        } catch (const InputError& error) {
            fail(Wording::of(error, {}));
        } catch (const std::exception& error) {
            // Out of memory, say: that must not take the designer's unsaved work with it.
            fail(tr("That could not be finished: %1").arg(error.what()));
        }
    }));
    progressTimer_.start();
    Q_EMIT runningChanged(true);
}

void Task::stop() {
    if (job_) {
        job_->stopped = true;
    }
}

void Task::abandon() {
    if (job_) {
        stop();
        job_.reset();
        progressTimer_.stop();
        Q_EMIT runningChanged(false);
    }
}

void Task::waitForAll() {
    taskPool().waitForDone();
}

} // namespace popsmith
