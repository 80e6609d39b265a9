#include "solver/search/network.h"

#include "solver/search/weights.h"

#include <algorithm>

namespace popsmith {
namespace {

Network widened(const StoredWeights& bytes) {
    Network network;
    std::ranges::transform(bytes, network.weights.begin(),
                           [](std::uint8_t byte) { return static_cast<std::int8_t>(byte); });
    return network;
}

} // namespace

const Network& trainedNetwork(Specialty specialty) {
    if (specialty == Specialty::scoring) {
        static const Network scoring = widened(scoringWeights);
        return scoring;
    }
    static const Network clearing = widened(clearingWeights);
    return clearing;
}

} // namespace popsmith
