#include "model/level/rules.h"

#include <algorithm>

namespace popsmith {

const Scoring& Rules::scoring() const {
    if (statedScoring) {
        return *statedScoring;
    }
    return game == Game::collapse ? scorings::popstar : scorings::bobble;
}

std::optional<int> Rules::moveLimit() const {
    const std::optional<int> stated = goal ? goal->moves : std::nullopt;
    if (game != Game::shoot || queue.empty()) {
        return stated;
    }
    const int shots = static_cast<int>(queue.size());
    return std::min(shots, stated.value_or(shots));
}

int Rules::depthAfter(int shots, int height) const {
    return game == Game::shoot && dropEvery ? std::max(0, height - shots / *dropEvery) : height;
}

bool Rules::isMetBy(Score score, int left) const {
    const Goal wanted = goal.value_or(Goal{});
    return (left == 0 || !wanted.needsClear()) && score >= wanted.score.value_or(score);
}

} // namespace popsmith
