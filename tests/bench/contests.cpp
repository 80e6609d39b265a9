#include "app/jobs/import_job.h"
#include "tests/bench/contest.h"
#include "tests/support/levels.h"

namespace popsmith::bench {
namespace {

Pack freshBoards(int count, int width, int height, int colours, std::uint64_t seed) {
    Random random(scramble(seed));
    Pack pack;
    for (int index = 0; index < count; ++index) {
        pack.levels.push_back(
            {test::randomBoard(random, {Grid::square, width, height}, colours, height),
             {.statedScoring = scorings::samegame}});
    }
    return pack;
}

} // namespace

std::vector<Contest> standingContests(const std::string& folder, const SolveOptions& base) {
    const auto read = [&](const std::string& name) {
        return importFile(QString::fromStdString(folder + '/' + name)).pack;
    };
    const auto pack = [&](const std::string& name) { return read("packs/" + name + ".popsmith"); };
    const auto within = [&](double seconds, SolveGoal goal = SolveGoal::best) {
        SolveOptions options = base;
        options.seconds = seconds;
        options.goal = goal;
        return options;
    };
    constexpr int exhaustive = 1'000'000'000;
    return {
        {"standard20", pack("standard20"), within(1), 7000, true},
        {"standard20-10s", pack("standard20"), within(10), 70'000, true},
        {"standard20-60s", pack("standard20"), within(60)},
        {"fresh15x15", freshBoards(20, 15, 15, 5, base.seed), within(1), 7000, true},
        {"fresh20x15", freshBoards(10, 20, 15, 5, base.seed), within(0.25), 10'000},
        {"fresh32x32", freshBoards(3, 32, 32, 5, base.seed), within(2)},
        {"fresh200x200", freshBoards(1, 200, 200, 5, base.seed), within(5)},
        {"popstar50", pack("popstar50"), within(0.35)},
        {"clear5", pack("clear5"), within(0.4, SolveGoal::clear), 10'000},
        {"clear6", pack("clear6"), within(1, SolveGoal::clear), 10'000},
        {"tatham", read("foreign/tatham.ids"), within(0.1, SolveGoal::clear)},
        {"exact7", pack("exact7"), within(5), exhaustive},
        {"exact8", pack("exact8"), within(5)},
        {"frozen-bubble", read("foreign/frozen-bubble-levels"), within(0.25, SolveGoal::fewest)},
    };
}

} // namespace popsmith::bench
