#include "model/level/scoring.h"

#include <algorithm>

namespace popsmith {

Score Scoring::forDrop(Score cells) const {
    if (cells == 0) {
        return 0;
    }
    return perDrop * cells + dropBonus * (Score{1} << std::min(cells, dropDoublings));
}

Score Scoring::forEnd(Score left) const {
    const Score penalty = (leftPenalty + leftSquaredPenalty * left) * left;
    return std::max<Score>(0, endBonus - penalty) + (left == 0 ? clearBonus : 0);
}

} // namespace popsmith
