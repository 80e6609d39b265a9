#pragma once

#include "solver/search/kernel/board_features.h"

namespace popsmith::POPSMITH_KERNEL {

/// One run of a network over one board. It keeps its layers, which the trainer reads.
template <class Cells>
struct Forecaster {
    using Packed = PackedSquare<Cells, networkDepth>;
    using Channels = Plane<std::int16_t, Network::channels>;

    /// Which block of the inputs a colour feeds.
    enum Role : std::uint8_t { hoarded, runnerUp, others, wholeBoard };

    const Packed& board;
    const CodeCounts& counts;
    int colours;
    /// 0 if no colour is being saved.
    int hoard;

    std::array<Role, Network::maxColours + 1> roles;
    std::array<Channels, Network::maxColours + 1> sums;
    std::array<std::int16_t, Network::inputs> inputs;
    std::array<std::int32_t, Network::hidden> hidden;

    Forecaster(const Packed& packed, const CodeCounts& codeCounts, int colourCount, int hoardCode)
        : board(packed), counts(codeCounts), colours(colourCount), hoard(hoardCode) {
        roles.fill(others);
        roles[mostCommonBut(hoard)] = runnerUp;
        roles[hoard] = hoarded;
    }

    static int countRow(int count) {
        return std::min(Network::countRows + count, Network::totalRows - 1);
    }
    int totalRow() const {
        int total = 0;
        for (const int count : counts) {
            total += count;
        }
        return Network::totalRows + total / 4;
    }

    [[gnu::flatten]] Forecast run(const Network& network) {
        const std::int16_t* weights = network.weights.data();
        addUpRows(weights);
        fillInputs(weights);
        runHiddenLayer(weights);
        std::array<int, Network::outputs> outputs{};
        for (int output = 0; output < Network::outputs; ++output) {
            for (int unit = 0; unit < Network::hidden; ++unit) {
                outputs[output] +=
                    hidden[unit] *
                    weights[Network::outputWeights + output * Network::hidden + unit];
            }
        }
        constexpr float scale = 1.0F / (1 << Network::layerShift);
        return {scale * static_cast<float>(outputs[0]), scale * static_cast<float>(outputs[1])};
    }

private:
    static Channels rowOf(const std::int16_t* weights, std::size_t row) {
        return Channels::load(weights + row * Network::channels);
    }
    static Channels plus(const Channels& a, const Channels& b) {
        return Channels::build([&](int part) { return a.parts[part] + b.parts[part]; });
    }
    static Channels boosted(const Channels& row) {
        return Channels::build(
            [&](int part) { return row.parts[part] * std::int16_t{Network::boost}; });
    }
    static Channels positive(const Channels& row) {
        return Channels::build([&](int part) { return row.parts[part] > 0 ? row.parts[part] : 0; });
    }

    int mostCommonBut(int except) const {
        int most = 0;
        for (int code = 1; code <= colours; ++code) {
            most = code != except && counts[code] > counts[most] ? code : most;
        }
        return most;
    }

    void addUpRows(const std::int16_t* weights) {
        const BoardFeatures<Cells> features(board, colours, hoard);
        for (int code = 1; code <= colours; ++code) {
            Channels sum{};
            if (counts[code] > 0) {
                sum = boosted(rowOf(weights, countRow(counts[code])));
                features.forEachRow(board.ofColour(code),
                                    [&](std::size_t row) { sum = plus(sum, rowOf(weights, row)); });
            }
            sums[code] = sum;
        }
    }

    void fillInputs(const std::int16_t* weights) {
        std::array<Channels, 4> blocks{};
        Channels whole = boosted(rowOf(weights, totalRow()));
        for (int code = 1; code <= colours; ++code) {
            blocks[roles[code]] = plus(blocks[roles[code]], positive(sums[code]));
            whole = plus(whole, sums[code].down());
        }
        blocks[wholeBoard] = positive(whole);
        for (int block = 0; block < 4; ++block) {
            blocks[block].store(&inputs[block * Network::channels]);
        }
    }

    void runHiddenLayer(const std::int16_t* weights) {
        using Units = Plane<std::int32_t, Network::hidden>;
        Units units{};
#pragma GCC unroll 4
        for (int input = 0; input < Network::inputs; input += 2) {
            std::int32_t pair = 0;
            std::memcpy(&pair, &inputs[input], sizeof pair);
            const Units pairWeights =
                Units::load(weights + Network::hiddenWeights + input * Network::hidden);
            units = Units::build([&](int part) {
                return units.parts[part] +
                       pairProducts(Shorts(Ints{} + pair), Shorts(pairWeights.parts[part]));
            });
        }
        units.down(Network::layerShift).store(hidden.data());
        for (int unit = 0; unit < Network::hidden; ++unit) {
            hidden[unit] =
                std::max(0, hidden[unit] + Network::boost * weights[Network::hiddenBiases + unit]);
        }
    }
};

} // namespace popsmith::POPSMITH_KERNEL
