#pragma once

#include "solver/search/space.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

namespace popsmith {

/// How a beam reaches a position: a move from one that it kept.
struct Link {
    std::int32_t layer = -1;
    std::int32_t index = 0;
    ShortMove move;
};

/// A position that has not been made yet.
struct Candidate {
    float rank;
    Link link;
};

/// The best candidates offered for one layer of a beam.
class Shortlist {
public:
    /// Candidates below this rank have no chance.
    float bar() const { return bar_; }
    bool hasDropped() const { return bar_ > noBar; }
    const std::vector<Candidate>& candidates() const { return candidates_; }

    /// Trims only now and then, so that an addition takes constant time on average.
    void add(const Candidate& candidate, std::size_t room) {
        candidates_.push_back(candidate);
        if (candidates_.size() >= 2 * room) {
            trim(room);
        }
    }

    void trim(std::size_t room) {
        if (candidates_.size() > room) {
            const auto firstOut = candidates_.begin() + static_cast<std::ptrdiff_t>(room);
            std::ranges::nth_element(candidates_, firstOut, std::greater(), &Candidate::rank);
            bar_ = std::max(bar_, firstOut->rank);
            candidates_.resize(room);
        }
    }

private:
    static constexpr float noBar = -std::numeric_limits<float>::infinity();

    std::vector<Candidate> candidates_;
    float bar_ = noBar;
};

} // namespace popsmith
