#include "app/jobs/design_jobs.h"

#include "app/jobs/solve_job.h"
#include "solver/design/duplicates.h"
#include "solver/design/in_parallel.h"

#include <map>

namespace popsmith {

std::vector<std::optional<Check>> checkPack(const Pack& pack, const std::vector<int>& indices,
                                            double seconds, const SolveObserver& observer) {
    std::vector<std::optional<Check>> checks(indices.size());
    const std::vector<int> twins = firstTwins(pack.levels);
    const auto check = [&](std::size_t place, const SolveOptions& options) {
        const int index = indices[place];
        Check result = checkInPack(pack.levels[index], pack.about, options,
                                   {.isCancelled = observer.isCancelled});
        if (twins[index] != index && result.verdict != Verdict::invalid) {
            result.problems.push_back(duplicateOf(twins[index]));
        }
        checks[place] = observer.wantsToStop() ? checks[place] : result;
    };
    // Most levels are settled in a moment, each by one thread. The rest then get all the threads.
    const double glance = seconds / 20;
    const std::size_t memory = SolveOptions().memoryBytes / tbb::this_task_arena::max_concurrency();
    inParallel(indices.size(), observer, [&](std::size_t place) {
        check(place, {.seconds = glance, .threads = 1, .memoryBytes = memory});
    });
    for (std::size_t place = 0; place < checks.size() && !observer.wantsToStop(); ++place) {
        if (const std::optional<Check>& first = checks[place];
            first && first->verdict == Verdict::unknown) {
            check(place, {.seconds = seconds - glance});
        }
    }
    return checks;
}

void analysePack(const Pack& pack, const std::vector<int>& indices, std::uint64_t seed,
                 const SolveObserver& observer,
                 const std::function<void(int, const Analysis&)>& take) {
    std::mutex mutex;
    std::map<std::size_t, Analysis> waiting;
    std::size_t next = 0;
    inParallel(indices.size(), observer, [&](std::size_t place) {
        const Level& level = pack.levels[indices[place]];
        Analysis analysis = pack.about.unknownKeys.empty()
                                ? analyse(level, seed, {.isCancelled = observer.isCancelled})
                                : Analysis{problemsInPack(level, pack.about)};
        const std::scoped_lock lock(mutex);
        waiting.emplace(place, std::move(analysis));
        for (; waiting.contains(next) && !observer.wantsToStop(); ++next) {
            take(indices[next], waiting.extract(next).mapped());
        }
    });
}

Problem duplicateOf(int index) {
    return {.code = ProblemCode::duplicate, .subject = std::to_string(index + 1)};
}

} // namespace popsmith
