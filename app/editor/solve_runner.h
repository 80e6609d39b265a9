#pragma once

#include "app/jobs/playback.h"
#include "solver/search/solve.h"

#include <QObject>
#include <QStringList>
#include <QTimer>

#include <memory>

namespace popsmith {

struct SolveReport {
    QStringList verdict;
    /// Null if there is no line to show.
    std::shared_ptr<const Playback> playback;
};

/// Solves a copy of a level in the background. Nothing here waits for the search.
class SolveRunner : public QObject {
    Q_OBJECT

public:
    explicit SolveRunner(QObject* parent = nullptr);
    ~SolveRunner() override { abandon(); }

    bool isRunning() const { return job_ != nullptr; }
    void start(const Level& level, const Annotations& pack, const SolveOptions& options);
    /// Ends the search early; `finished` then brings the best line so far.
    void stop();
    /// Ends the search, and nothing more is heard of it.
    void abandon();

Q_SIGNALS:
    void progressed(const popsmith::Progress& progress);
    void finished(const popsmith::SolveReport& report);

private:
    struct Job;

    std::shared_ptr<Job> job_;
    QTimer progressTimer_;
};

} // namespace popsmith
