#pragma once

#include "model/level/input_error.h"
#include "solver/search/solve.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <mutex>

namespace popsmith {

/// Calls `work(place)` for places from 0 up to `count`, on all cores, and reports the share done.
/// After a cancel, the places that remain are left out.
template <class Work>
void inParallel(std::size_t count, const SolveObserver& observer, Work work) {
    std::mutex mutex;
    std::size_t done = 0;
    // Places are taken in order, so that results can be handed on as they come.
    std::atomic<std::size_t> next = 0;
    tbb::parallel_for(std::size_t{0}, count, [&](std::size_t) {
        if (observer.wantsToStop()) {
            return;
        }
        tbb::this_task_arena::isolate([&] { work(next++); });
        if (const std::scoped_lock lock(mutex); observer.onProgress) {
            observer.onProgress({static_cast<double>(++done) / static_cast<double>(count)});
        }
    });
}

/// The same, as `work(level, place)` for the levels at `indices`. The first of them for which it
/// throws `InputError` is named in the one that this throws.
template <class Work>
void forEachLevel(const Pack& pack, const std::vector<int>& indices, const SolveObserver& observer,
                  Work work) {
    std::mutex mutex;
    std::optional<InputError> first;
    std::atomic<bool> failed = false;
    const SolveObserver untilFailure{observer.onProgress,
                                     [&] { return failed || observer.wantsToStop(); }};
    inParallel(indices.size(), untilFailure, [&](std::size_t place) {
        const Level& level = pack.levels[indices[place]];
        try {
            work(level, place);
        } catch (const InputError& error) {
            const std::scoped_lock lock(mutex);
            if (!first || indices[place] < first->place().level) {
                const std::string& name = level.about.name;
                first.emplace(error.fault(),
                              Place{.level = indices[place] + 1,
                                    .key = name.empty() ? name : '"' + name + '"'},
                              error.arguments());
            }
            failed = true;
        }
    });
    if (first) {
        throw InputError(*first);
    }
}

} // namespace popsmith
