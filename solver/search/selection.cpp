#include "solver/search/selection.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace popsmith {
namespace {

/// Unlike `std::pow`, this gives the same bits everywhere.
float fourthRoot(std::size_t number) {
    return std::sqrt(std::sqrt(static_cast<float>(number)));
}

} // namespace

void keepVariedBest(std::vector<Contender>& contenders, std::span<const Traits> traits,
                    std::size_t width, float variety) {
    if (contenders.size() <= width) {
        return;
    }
    const auto isBetter = [](Contender a, Contender b) { return a.rank > b.rank; };
    boost::sort::pdqsort_branchless(contenders.begin(), contenders.end(), isBetter);

    constexpr std::uint8_t mostCounted = 255;
    static const auto roots = [] {
        std::array<float, mostCounted + 1> table{};
        for (std::size_t count = 0; count < table.size(); ++count) {
            table[count] = fourthRoot(count);
        }
        return table;
    }();
    // Traits that share a counter by chance only blur the charge a little.
    std::vector<std::uint8_t> sharers(std::bit_ceil(contenders.size() * 16));
    const std::size_t mask = sharers.size() - 1;
    const float charge = variety / fourthRoot(width);
    constexpr std::size_t lookAhead = 8;
    for (std::size_t place = 0; place < contenders.size(); ++place) {
        __builtin_prefetch(
            &traits[contenders[std::min(place + lookAhead, contenders.size() - 1)].index]);
        float sameness = 0;
        for (const std::uint32_t trait : traits[contenders[place].index]) {
            if (trait != 0) {
                std::uint8_t& better = sharers[trait & mask];
                sameness += roots[better];
                better += better < mostCounted ? 1 : 0;
            }
        }
        contenders[place].rank -= charge * sameness;
    }
    const auto firstOut = contenders.begin() + static_cast<std::ptrdiff_t>(width);
    std::nth_element(contenders.begin(), firstOut, contenders.end(), isBetter);
    contenders.resize(width);
}

} // namespace popsmith
