#include "app/jobs/wording.h"
#include "model/formats/files.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <filesystem>
#include <iostream>

namespace popsmith {
namespace {

void measure(const std::string& file, const SolveOptions& options) {
    const Pack pack = loadPack(QString::fromStdString(file));
    Score total = 0;
    int cleared = 0;
    int proved = 0;
    double seconds = 0;
    double nodes = 0;
    for (const Level& level : pack.levels) {
        const Solution solution = solve(level, options);
        total += solution.outcome ? solution.outcome->score : 0;
        cleared += solution.outcome && solution.outcome->cleared() ? 1 : 0;
        proved +=
            solution.status == Status::optimal || solution.status == Status::impossible ? 1 : 0;
        seconds += solution.seconds;
        nodes += static_cast<double>(solution.nodes);
    }
    fmt::print("{}: total {}, {} of {} cleared, {} proved, {:.3f} s a board, {:.1f} million nodes "
               "a second\n",
               std::filesystem::path(file).stem().string(), total, cleared, pack.levels.size(),
               proved, seconds / static_cast<double>(pack.levels.size()), nodes / seconds / 1e6);
}

int runBench(int argc, char** argv) {
    CLI::App app("Solves whole packs, and prints each one's total.");
    std::vector<std::string> files;
    SolveOptions options{.seconds = 1};
    bool portable = false;
    app.add_option("PACK", files, "The packs to solve")->required();
    app.add_option("--time", options.seconds, "Seconds a board (default 1)")
        ->check(CLI::PositiveNumber);
    app.add_option("--threads", options.threads, "The most threads to use (default every core)");
    app.add_option("--seed", options.seed, "Varies the search (default 1)");
    app.add_flag("--portable", portable, "Do without AVX2");
    CLI11_PARSE(app, argc, argv);
    options.kernel = portable ? Kernel::portable : bestKernel();
    for (const std::string& file : files) {
        try {
            measure(file, options);
        } catch (const InputError& error) {
            std::cerr << Wording::of(error, file.c_str()).toStdString() << '\n';
            return 2;
        }
    }
    return 0;
}

} // namespace
} // namespace popsmith

int main(int argc, char** argv) {
    try {
        return popsmith::runBench(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
