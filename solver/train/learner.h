#pragma once

#include "solver/search/kernel/forecast.h"

namespace popsmith::POPSMITH_KERNEL {

/// Fits a network by Adam. It keeps exact weights, and runs the rounded ones that will ship.
class Learner {
public:
    explicit Learner(Random& random) {
        for (int index = 0; index < Network::size; ++index) {
            const float spread = index < Network::countRows * Network::channels ? 3 : 32;
            exact_[index] = spread * (2 * random.fraction() - 1);
        }
        step(0);
    }

    const Network& network() const { return *network_; }

    /// Adds the gradient for one board; `errors` are the loss's slopes at the two outputs.
    template <class Cells>
    void learn(const Forecaster<Cells>& run, std::array<float, Network::outputs> errors) {
        const std::array<float, Network::inputs> atInputs = learnLayers(run, errors);
        const auto slopesOf = [&](int role, const std::int16_t* values) {
            Slopes slopes;
            for (int channel = 0; channel < Network::channels; ++channel) {
                slopes[channel] =
                    values[channel] > 0 ? atInputs[role * Network::channels + channel] : 0;
            }
            return slopes;
        };
        const Slopes whole =
            slopesOf(run.wholeBoard, &run.inputs[run.wholeBoard * Network::channels]);
        addToRow(run.totalRow(), whole);

        const BoardFeatures<Cells> features(run.board, run.colours, run.hoard);
        for (int code = 1; code <= run.colours; ++code) {
            if (run.counts[code] == 0) {
                continue;
            }
            Slopes slopes = slopesOf(run.roles[code], run.sums[code].columns().data());
            for (int channel = 0; channel < Network::channels; ++channel) {
                slopes[channel] += whole[channel] / 2;
            }
            addToRow(run.countRow(run.counts[code]), slopes);
            features.forEachRow(run.board.ofColour(code),
                                [&](std::size_t row) { addToRow(row, slopes); });
        }
    }

    /// Moves each weight by about `rate`. Adam ignores a gradient's scale, so `learn` may too.
    void step(float rate) {
        for (int index = 0; index < Network::size; ++index) {
            const float slope = std::exchange(gradient_[index], 0.0F);
            mean_[index] += 0.1F * (slope - mean_[index]);
            square_[index] += 0.003F * (slope * slope - square_[index]);

            const float moved =
                exact_[index] - (index < Network::hiddenWeights ? rate : rate * 0.4F) *
                                    mean_[index] / (std::sqrt(square_[index]) + slopeFloor);
            exact_[index] = std::min(127.0F, std::max(-127.0F, moved));
            network_->weights[index] =
                static_cast<std::int16_t>(static_cast<int>(exact_[index] + 128.5F) - 128);
        }
    }

private:
    /// Slows the rows of rare patterns, which would otherwise learn noise.
    static constexpr float slopeFloor = 20;

    using Slopes = std::array<float, Network::channels>;

    template <class Cells>
    std::array<float, Network::inputs> learnLayers(const Forecaster<Cells>& run,
                                                   std::array<float, Network::outputs> errors) {
        constexpr float scale = 1.0F / (1 << Network::layerShift);
        // Each unit's slope stands twice, to line up with the paired hidden weights.
        std::array<float, std::size_t{2} * Network::hidden> atUnits{};
        for (int unit = 0; unit < Network::hidden; ++unit) {
            float slope = 0;
            for (int output = 0; output < Network::outputs; ++output) {
                const int weight = Network::outputWeights + output * Network::hidden + unit;
                gradient_[weight] += errors[output] * static_cast<float>(run.hidden[unit]);
                slope += run.hidden[unit] > 0 ? errors[output] * exact_[weight] * scale : 0;
            }
            gradient_[Network::hiddenBiases + unit] += slope;
            atUnits[2 * unit] = atUnits[2 * unit + 1] = slope;
        }
        std::array<float, Network::inputs> atInputs{};
        for (int input = 0; input < Network::inputs; input += 2) {
            const int first = Network::hiddenWeights + input * Network::hidden;
            for (int at = 0; at < 2 * Network::hidden; at += 2) {
                for (int half = 0; half < 2; ++half) {
                    gradient_[first + at + half] +=
                        atUnits[at + half] * static_cast<float>(run.inputs[input + half]);
                    atInputs[input + half] +=
                        atUnits[at + half] * exact_[first + at + half] * scale;
                }
            }
        }
        return atInputs;
    }

    void addToRow(std::size_t row, Slopes slopes) {
        float* target = &gradient_[row * Network::channels];
        for (int channel = 0; channel < Network::channels; ++channel) {
            target[channel] += slopes[channel];
        }
    }

    std::unique_ptr<Network> network_ = std::make_unique<Network>();
    std::vector<float> exact_ = std::vector<float>(Network::size);
    std::vector<float> gradient_ = exact_;
    std::vector<float> mean_ = exact_;
    std::vector<float> square_ = exact_;
};

} // namespace popsmith::POPSMITH_KERNEL
