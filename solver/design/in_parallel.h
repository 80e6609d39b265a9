#pragma once

#include "solver/search/solve.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <mutex>

namespace popsmith {

/// Calls `work(place)` for places from 0 up to `count`, on all cores, and reports the share done.
/// Places are begun in order; after a cancel, those that remain are left out.
template <class Work>
void inParallel(std::size_t count, const SolveObserver& observer, Work work) {
    std::mutex mutex;
    std::size_t done = 0;
    std::atomic<std::size_t> next = 0;
    const auto workUntilDone = [&](int /*thread*/) {
        for (std::size_t place = 0; !observer.wantsToStop() && (place = next++) < count;) {
            // Isolation keeps a thread that waits within one place from beginning another.
            tbb::this_task_arena::isolate([&] { work(place); });
            if (observer.onProgress) {
                const std::scoped_lock lock(mutex);
                observer.onProgress({static_cast<double>(++done) / static_cast<double>(count)});
            }
        }
    };
    tbb::parallel_for(0, tbb::this_task_arena::max_concurrency(), workUntilDone);
}

} // namespace popsmith
