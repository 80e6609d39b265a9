#include "solver/train/training.h"

#include <CLI/CLI.hpp>

#include <fstream>
#include <iostream>
#include <optional>

namespace popsmith {
namespace {

int runTrainer(int argc, char** argv) {
    CLI::App app("Trains one of the solver's networks on random boards.");
    std::string name;
    std::string path;
    std::optional<int> games;
    std::uint64_t seed = 1;
    app.add_option("NETWORK", name)->required()->check(CLI::IsMember({"scoring", "clearing"}));
    app.add_option("OUT", path, "The weights file to write")->required();
    app.add_option("--games", games, "Default: as for the weights that ship")
        ->check(CLI::PositiveNumber);
    app.add_option("--seed", seed)->capture_default_str();
    CLI11_PARSE(app, argc, argv);

    const auto network = name == "scoring"
                             ? train(Specialty::scoring, games.value_or(1'000'000), seed)
                             : train(Specialty::clearing, games.value_or(300'000), seed);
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
