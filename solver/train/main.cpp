#include "solver/train/training.h"

#include <CLI/CLI.hpp>

#include <fstream>
#include <iostream>

namespace popsmith {
namespace {

int runTrainer(int argc, char** argv) {
    CLI::App app("Trains one of the solver's networks on random boards.");
    std::string name;
    std::string path;
    int games = 1'000'000;
    std::uint64_t seed = 1;
    app.add_option("NETWORK", name)->required()->check(CLI::IsMember({"scoring", "clearing"}));
    app.add_option("OUT", path, "The weights file to write")->required();
    app.add_option("--games", games)->check(CLI::PositiveNumber)->capture_default_str();
    app.add_option("--seed", seed)->capture_default_str();
    CLI11_PARSE(app, argc, argv);

    const auto network =
        train(name == "scoring" ? Specialty::scoring : Specialty::clearing, games, seed);
    std::ofstream file(path, std::ios::binary);
    for (const std::int16_t weight : network->weights) {
        file.put(static_cast<char>(weight));
    }
    if (!file.flush()) {
        throw std::runtime_error("cannot write " + path);
    }
    return 0;
}

} // namespace
} // namespace popsmith

int main(int argc, char** argv) {
    try {
        return popsmith::runTrainer(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
