#include "app/jobs/design_jobs.h"
#include "app/jobs/export_job.h"
#include "app/jobs/import_job.h"
#include "app/jobs/level_list.h"
#include "app/jobs/wording.h"
#include "solver/design/generator.h"
#include "solver/design/in_parallel.h"
#include "solver/design/repair.h"
#include "solver/search/allowance.h"
#include "tests/support/levels.h"

#include <fmt/format.h>

#include <iostream>
#include <numeric>

namespace popsmith::bench {
namespace {

std::vector<int> allOf(const Pack& pack) {
    return levelsNamedBy({}, static_cast<int>(pack.levels.size()));
}

Level blank(Game game, int width, int height) {
    return {Board(Geometry(gridOf(game), width, height)), {.game = game}};
}

Pack randomPack(Game game, int width, int height, int colours, int count) {
    Random random(width + count);
    Pack pack;
    while (std::ssize(pack.levels) < count) {
        pack.levels.push_back({test::randomBoard(random, {gridOf(game), width, height}, colours,
                                                 game == Game::shoot ? height / 2 : height),
                               {.game = game}});
    }
    return pack;
}

void convert() {
    for (const Format format :
         {Format::popsmith, Format::grid, Format::tatham, Format::frozenBubble, Format::poj1027}) {
        fmt::print("convert to {} and read back:", nameOf(formatNames, format));
        for (const int count : {10'000, 100'000}) {
            const Pack pack = format == Format::frozenBubble
                                  ? randomPack(Game::shoot, 8, 12, 3, count)
                                  : randomPack(Game::collapse, 15, 10, 3, count);
            const Stopwatch watch;
            const std::size_t read =
                importText(exportLevels(pack, allOf(pack), {.format = format}).files[0])
                    .pack.levels.size();
            fmt::print(" {} levels {:.2f} s;", read, watch.seconds());
        }
        fmt::print("\n");
    }
}

void check(const std::string& name, const Pack& pack) {
    const Stopwatch watch;
    const auto checks = checkPack(pack, allOf(pack), SolveOptions().seconds, {});
    const auto winnable = std::ranges::count(
        checks, Verdict::winnable, [](const auto& each) { return each.value_or(Check{}).verdict; });
    fmt::print("check {}: {} of {} winnable, {:.2f} s\n", name, winnable, checks.size(),
               watch.seconds());
}

void randomPlay() {
    constexpr int batches = 1000;
    constexpr int gamesPerBatch = 400;
    const Pack pack = randomPack(Game::collapse, 10, 10, 5, batches);
    const Stopwatch watch;
    inParallel(batches, {}, [&](std::size_t batch) {
        const Arena arena(pack.levels[batch]);
        Random random(batch);
        std::vector<Turn> game;
        for (int count = 0; count < gamesPerBatch; ++count) {
            arena.play(Bot::random, random, game);
        }
    });
    fmt::print("random play, 10 x 10: {:.0f} games a second\n",
               batches * gamesPerBatch / watch.seconds());
}

/// Returns each level's difficulty under the first seed.
std::vector<double> analyseEach(const std::string& name, const Pack& pack) {
    std::vector<double> difficulties;
    double slowest = 0;
    double widest = 0;
    for (const Level& level : pack.levels) {
        const Stopwatch watch;
        std::vector bySeed{test::must(analyse(level, 1).trial).difficulty()};
        slowest = std::max(slowest, watch.seconds());
        for (const std::uint64_t seed : {2, 3, 4}) {
            bySeed.push_back(test::must(runBots(level, seed)).difficulty());
        }
        widest = std::max(widest, std::ranges::max(bySeed) - std::ranges::min(bySeed));
        difficulties.push_back(bySeed.front());
    }
    fmt::print(
        "analyse {}: mean difficulty {:.1f}, at most {:.2f} s, and {:.1f} points between 4 seeds\n",
        name,
        std::reduce(difficulties.begin(), difficulties.end()) /
            static_cast<double>(difficulties.size()),
        slowest, widest);
    return difficulties;
}

/// Spearman's, with the order of the list.
double rankCorrelation(const std::vector<double>& values) {
    double squares = 0;
    for (double place = 0; const double value : values) {
        const double gap = static_cast<double>(std::ranges::count_if(
                               values, [=](double other) { return other < value; })) -
                           place++;
        squares += gap * gap;
    }
    const auto count = static_cast<double>(values.size());
    return 1 - 6 * squares / (count * (count * count - 1));
}

void analysis() {
    for (const int colours : {3, 4, 5, 6}) {
        analyseEach(fmt::format("collapse 10 x 10, {} colours", colours),
                    randomPack(Game::collapse, 10, 10, colours, 8));
        analyseEach(fmt::format("shoot 8 x 12, {} colours", colours),
                    randomPack(Game::shoot, 8, 12, colours, 8));
    }
    for (const int moves : {30, 22, 18, 14}) {
        Pack pack = randomPack(Game::collapse, 10, 10, 4, 8);
        for (Level& level : pack.levels) {
            level.rules.goal = Goal{.moves = moves};
        }
        analyseEach(fmt::format("collapse 10 x 10, 4 colours, {} moves", moves), pack);
    }
    analyseEach("collapse 15 x 15", randomPack(Game::collapse, 15, 15, 5, 4));
    analyseEach("collapse 32 x 32", randomPack(Game::collapse, 32, 32, 5, 1));
    analyseEach("tap 12 x 12", randomPack(Game::tap, 12, 12, 3, 4));
}

void generation(Game game, int width, int height) {
    for (const int target : {25, 50, 75}) {
        double slowest = 0;
        int furthest = 0;
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            const Stopwatch watch;
            const Level level =
                generate({.base = blank(game, width, height), .difficulty = target, .seed = seed})
                    .front();
            slowest = std::max(slowest, watch.seconds());
            furthest = std::max(furthest, std::abs(test::must(difficultyOf(level)) - target));
        }
        fmt::print("generate {} {} x {} at {}: at most {:.2f} s and {} points off, of 10\n",
                   nameOf(gameNames, game), width, height, target, slowest, furthest);
    }
}

void repair() {
    std::array<int, 4> byRepaints{};
    int boards = 0;
    double slowest = 0;
    for (const Level& level : randomPack(Game::collapse, 6, 6, 5, 1000).levels) {
        if (boards < 100 && checkLevel(level, {}).verdict == Verdict::impossible) {
            const Stopwatch watch;
            const std::vector<Level> repairs = findRepairs(level, 2);
            slowest = std::max(slowest, watch.seconds());
            ++byRepaints[repairs.empty()
                             ? 0
                             : std::min<std::size_t>(
                                   cellsChanged(level.board, repairs[0].board).size(), 3)];
            ++boards;
        }
    }
    fmt::print("repair {} impossible 6 x 6: {} by one repaint, {} by two, {} by more, {} not; at "
               "most {:.2f} s\n",
               boards, byRepaints[1], byRepaints[2], byRepaints[3], byRepaints[0], slowest);
}

void frozenBubble() {
    if (const std::filesystem::path path = test::dataPath("foreign/frozen-bubble-levels");
        exists(path)) {
        const Pack pack = importFile(path.string().c_str()).pack;
        check("Frozen Bubble", pack);
        fmt::print("rank correlation with its order: {:.2f}\n",
                   rankCorrelation(analyseEach("Frozen Bubble", pack)));
    }
}

void checkGenerated() {
    Pack pack{.levels = generate({.base = blank(Game::collapse, 10, 10), .count = 10'000})};
    for (Level& level : pack.levels) {
        level.solution.reset();
    }
    check("generated 10 x 10", pack);
}

} // namespace
} // namespace popsmith::bench

int main(int argc, char** argv) {
    using namespace popsmith;
    using namespace popsmith::bench;
    constexpr Names<void (*)(), 7> parts{{{"convert", convert},
                                          {"check", checkGenerated},
                                          {"play", randomPlay},
                                          {"analyse", analysis},
                                          {"frozen-bubble", frozenBubble},
                                          {"generate",
                                           [] {
                                               generation(Game::collapse, 9, 9);
                                               generation(Game::shoot, 8, 12);
                                           }},
                                          {"repair", repair}}};
    try {
        for (const auto& [name, run] : parts) {
            if (argc == 1 || std::count(argv + 1, argv + argc, name) > 0) {
                run();
                std::fflush(stdout);
            }
        }
    } catch (const InputError& error) {
        std::cerr << Wording::of(error, {}).toStdString() << '\n';
        return 2;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
