#include "solver/search/selection.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace popsmith {

void keepVariedBest(std::vector<Contender>& contenders, std::span<const Appraisal> appraisals,
                    std::size_t width) {
    if (contenders.size() <= width) {
        return;
    }
    const auto isBetter = [](Contender a, Contender b) { return a.rank > b.rank; };
    boost::sort::pdqsort_branchless(contenders.begin(), contenders.end(), isBetter);

    // Traits that share a counter by chance only blur the charge a little.
    std::vector<std::uint32_t> sharers(std::bit_ceil(contenders.size() * 4));
    constexpr float fullCharge = 230;
    const float charge = fullCharge / std::sqrt(static_cast<float>(width));
    for (Contender& contender : contenders) {
        for (const std::uint32_t trait : appraisals[contender.index].traits) {
            if (trait != 0) {
                const std::uint32_t better = sharers[trait & (sharers.size() - 1)]++;
                contender.rank -= charge * std::sqrt(static_cast<float>(better));
            }
        }
    }
    const auto firstOut = contenders.begin() + static_cast<std::ptrdiff_t>(width);
    std::nth_element(contenders.begin(), firstOut, contenders.end(), isBetter);
    contenders.resize(width);
}

} // namespace popsmith
