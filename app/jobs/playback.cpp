#include "app/jobs/playback.h"

#include "solver/search/opening.h"

namespace popsmith {

namespace {
constexpr int mostCheckpoints = 128;
}

Playback::Playback(const Level& level, const Line& line)
    : rules_(level.rules), movesPerCheckpoint_(static_cast<int>(line.size()) / mostCheckpoints + 1),
      checkpoints_{level.board} {
    Opening played{{}, Referee(level)};
    for (const Move& move : line) {
        std::optional<Effect> effect = played.play(move);
        if (!effect) {
            break;
        }
        effects_.push_back(std::move(*effect));
        if (effects_.size() % movesPerCheckpoint_ == 0) {
            checkpoints_.push_back(played.game.board());
        }
    }
    line_ = std::move(played.moves);
}

Referee Playback::gameBefore(int step) const {
    const int checkpoint = step / movesPerCheckpoint_;
    Referee referee(checkpoints_[checkpoint], rules_, checkpoint * movesPerCheckpoint_);
    for (int index = checkpoint * movesPerCheckpoint_; index < step; ++index) {
        referee.play(line_[index]);
    }
    return referee;
}

} // namespace popsmith
