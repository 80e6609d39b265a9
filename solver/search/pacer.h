#pragma once

#include "solver/search/run.h"

namespace popsmith {

/// Shares a run's effort among the layers of a beam, by what the last few layers cost.
class Pacer {
public:
    /// `start` is the game at the beam's first layer. Both must outlive this.
    Pacer(const Run& run, const Referee& start);

    void beginLayer(int layer);
    /// `places` is the width that the layer really had.
    void endLayer(std::size_t places);

    double affordableWidth() const;
    /// How far through the game this layer is, from 0 to 1; a middling 0.5 if that is not known.
    float progress() const;
    /// Shots can go round in circles, so an endless game must be cut short somewhere.
    bool isGettingNowhere() const;

private:
    /// This layer's share of the effort that is left.
    double shareOfRest() const;

    const Run& run_;
    const Referee& start_;
    bool byMoves_;
    int startingCells_;

    int layer_ = 0;
    double spentBefore_ = 0;
    double recentCost_ = 0;
    double recentPlaces_ = 0;
};

} // namespace popsmith
