#pragma once

#include <array>
#include <cstdint>

namespace popsmith {

/// The weights of a small integer network that forecasts the rest of a `collapse` game.
///
/// Each colour adds up rows of `channels` numbers: one for the pattern around each of its cells,
/// one for each column, and one for its count. The sums of the hoarded colour, the next largest,
/// the other colours and the whole board feed one hidden layer. kernel/forecast.h runs it, and
/// solver/train makes it.
struct Network {
    static constexpr int maxColours = 7;
    static constexpr int maxCells = 400;

    static constexpr int channels = 16;
    static constexpr int inputs = 4 * channels;
    static constexpr int hidden = 32;
    static constexpr int outputs = 2;

    // The first row of each table.
    static constexpr int cellRows = 0;
    static constexpr int columnRows = cellRows + 8192;
    static constexpr int countRows = columnRows + 2048;
    static constexpr int totalRows = countRows + 128;
    static constexpr int rowCount = totalRows + maxCells / 4 + 1;

    // Where the other weights start. Hidden weights go by pair of inputs, unit, then input.
    static constexpr int hiddenWeights = rowCount * channels;
    static constexpr int hiddenBiases = hiddenWeights + inputs * hidden;
    static constexpr int outputWeights = hiddenBiases + hidden;
    static constexpr int size = outputWeights + outputs * hidden;

    /// Weights fit a byte. Rows that are added only once, and biases, count this many times.
    static constexpr int boost = 4;
    /// Layers divide their sums by 2 to this power.
    static constexpr int layerShift = 6;

    alignas(32) std::array<std::int16_t, size> weights{};
};

/// What a network expects of the rest of a game, in `samegame` points.
struct Forecast {
    /// Beyond what the hoard would score as one group, and without an end bonus.
    float points = 0;
    /// How well the game ends: 1000 for a cleared board, and less with each cell left.
    float ending = 0;
};

enum class Specialty : std::uint8_t { scoring, clearing };

const Network& trainedNetwork(Specialty specialty);

} // namespace popsmith
