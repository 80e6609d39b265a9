#pragma once

#include "solver/search/solve.h"

#include <QObject>
#include <QTimer>

#include <memory>

namespace popsmith {

/// Does one piece of work at a time in the background. Nothing here waits for it.
class Task : public QObject {
    Q_OBJECT

public:
    explicit Task(QObject* parent = nullptr);
    ~Task() override { stop(); }

    bool isRunning() const { return job_ != nullptr; }

    /// Calls `work(observer)` on another thread, so it must own all that it uses; then
    /// `done(result)` on this one. Work in hand is abandoned.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done](const SolveObserver& observer) -> Sequel {
            auto result = std::make_shared<decltype(work(observer))>(work(observer));
            return [done, result] { done(std::move(*result)); };
        });
    }
    /// Asks the work to end early; it still hands in what it has.
    void stop();
    /// Ends the work, and nothing more is heard of it.
    void abandon();

    /// For the end of the program: all tasks must have been stopped.
    static void waitForAll();

Q_SIGNALS:
    void runningChanged(bool running);
    void progressed(const popsmith::Progress& progress);
    void failed(const QString& message);

private:
    struct Job;
    using Sequel = std::function<void()>;

    void launch(std::function<Sequel(const SolveObserver&)> work);

    std::shared_ptr<Job> job_;
    QTimer progressTimer_;
};

} // namespace popsmith
