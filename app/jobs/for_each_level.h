#pragma once

#include "model/level/input_error.h"
#include "solver/design/in_parallel.h"

namespace popsmith {

/// Calls `work(level, place)` for the levels at `indices`, on all cores. The first of them for
/// which it throws `InputError` is named in the one that this throws.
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
