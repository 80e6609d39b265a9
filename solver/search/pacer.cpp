#include "solver/search/pacer.h"

#include <algorithm>
#include <cmath>

namespace popsmith {

Pacer::Pacer(const Run& run, const Referee& start)
    : run_(run), start_(start), byMoves_(run.tactic.layering == Layering::byMovesMade),
      startingCells_(run.puzzle.level.board.filledCount()) {}

void Pacer::beginLayer(int layer) {
    layer_ = layer;
    spentBefore_ = run_.allowance.spent();
}

void Pacer::endLayer(std::size_t places) {
    constexpr double fading = 0.7;
    recentCost_ = recentCost_ * fading + (run_.allowance.spent() - spentBefore_);
    recentPlaces_ = recentPlaces_ * fading + static_cast<double>(places);
}

double Pacer::affordableWidth() const {
    constexpr double firstWidth = 16;
    const double share = run_.allowance.left() * shareOfRest();
    return recentCost_ > 0 ? share * recentPlaces_ / recentCost_ : firstWidth;
}

float Pacer::progress() const {
    const auto left = static_cast<float>(start_.left() - layer_);
    return byMoves_ ? 0.5F : 1 - left / static_cast<float>(startingCells_);
}

bool Pacer::isGettingNowhere() const {
    const int longestGame = 8 * start_.board().geometry().cellCount();
    return !run_.puzzle.moveLimit && layer_ > longestGame && run_.allowance.left() <= 0;
}

double Pacer::shareOfRest() const {
    if (!byMoves_) {
        // The first moves are few and alike, so they need less.
        constexpr double firstWeight = 0.3;
        constexpr double rampEnd = 0.4;
        constexpr double tail = 0.04;
        const double done = progress();
        const double weight = std::min(1.0, std::lerp(firstWeight, 1.0, done / rampEnd));
        const double toCome = 1 - done - (1 - weight) * (rampEnd - done) / 2 - tail;
        return weight / std::max(4.0, toCome * startingCells_);
    }
    const bool shoots = start_.rules().game == Game::shoot;
    const int unhindered = shoots ? start_.left() : start_.left() / start_.rules().minGroup();
    std::int64_t last = run_.puzzle.moveLimit.value_or(start_.movesMade() + unhindered);
    if (run_.puzzle.objective.measure == Measure::moves && run_.toBeat != noMerit) {
        last = std::min(last, -run_.toBeat - 1);
    }
    return 1 / std::max(2.0, static_cast<double>(last - start_.movesMade() - layer_ + 1));
}

} // namespace popsmith
