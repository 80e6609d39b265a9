#include "app/jobs/import_job.h"
#include "app/jobs/wording.h"
#include "tests/bench/contest.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <filesystem>
#include <iostream>

namespace popsmith::bench {
namespace {

constexpr const char* rowFormat = "{:<15} {:<9} {:>6} {:>10} {:>8} {:>7} {:>6} {:>8.3f} {:>8.3f}\n";

void printRow(const Contest& contest, const char* solver, const Tally& tally) {
    fmt::print(rowFormat, contest.name, solver, tally.boards, tally.total, tally.cleared,
               tally.proved, tally.moves, tally.seconds / tally.boards, tally.slowest);
    std::fflush(stdout);
}

Tally runPopsmith(const Contest& contest) {
    Tally tally;
    for (const Level& level : contest.pack.levels) {
        const Solution solution = solve(level, contest.options);
        tally.add(solution.outcome, solution.seconds);
        tally.proved +=
            solution.status == Status::optimal || solution.status == Status::impossible ? 1 : 0;
    }
    return tally;
}

int runBench(int argc, char** argv) {
    CLI::App app("Measures the solver, alone or beside its peers.");
    std::string path;
    std::vector<std::string> only;
    std::string sgbust;
    std::string nrpa;
    SolveOptions options{.seconds = 1};
    bool portable = false;
    app.add_option("PATH", path, "A pack, or the reference data's folder for the whole table")
        ->required()
        ->check(CLI::ExistingPath);
    app.add_option("--time", options.seconds, "Seconds a board, for a pack (default 1)")
        ->check(CLI::PositiveNumber);
    app.add_option("--only", only, "These rows of the table")->delimiter(',');
    app.add_option("--sgbust", sgbust, "The sgbust program")->check(CLI::ExistingFile);
    app.add_option("--nrpa", nrpa, "nrpa's program `same`")->check(CLI::ExistingFile);
    app.add_option("--threads", options.threads, "The most threads we use (default every core)");
    app.add_option("--seed", options.seed, "Varies the search and the fresh boards (default 1)");
    app.add_flag("--portable", portable, "Do without AVX2");
    CLI11_PARSE(app, argc, argv);
    options.kernel = portable ? Kernel::portable : bestKernel();

    std::vector<Contest> contests;
    try {
        if (std::filesystem::is_directory(path)) {
            contests = standingContests(path, options);
        } else {
            Pack pack = importFile(path.c_str()).pack;
            contests.emplace_back(std::filesystem::path(path).stem().string(), std::move(pack),
                                  options);
        }
    } catch (const InputError& error) {
        throw std::runtime_error(Wording::of(error, path.c_str()).toStdString());
    }
    fmt::print("{:<15} {:<9} boards      total  cleared  proved  moves   mean s    max s\n", "work",
               "solver");
    for (const Contest& contest : contests) {
        if (!only.empty() && std::ranges::count(only, contest.name) == 0) {
            continue;
        }
        printRow(contest, "popsmith", runPopsmith(contest));
        if (!sgbust.empty() && contest.sgbustWidth > 0) {
            printRow(contest, "sgbust", runSgbust(sgbust, contest));
        }
        if (!nrpa.empty() && contest.hasNrpa) {
            printRow(contest, "nrpa", runNrpa(nrpa, contest));
        }
    }
    return 0;
}

} // namespace
} // namespace popsmith::bench

int main(int argc, char** argv) {
    try {
        return popsmith::bench::runBench(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
