#include "app/jobs/playback.h"

namespace popsmith {

namespace {
constexpr int mostCheckpoints = 128;
}

Playback::Playback(const Level& level, Line line)
    : rules_(level.rules), line_(std::move(line)),
      movesPerCheckpoint_(static_cast<int>(line_.size()) / mostCheckpoints + 1),
      checkpoints_{level.board} {
    Referee referee(level);
    for (const Move& move : line_) {
        effects_.push_back(referee.play(move).value_or(Effect{}));
        if (effects_.size() % movesPerCheckpoint_ == 0) {
            checkpoints_.push_back(referee.board());
        }
    }
}

Board Playback::boardBefore(int step) const {
    const int checkpoint = step / movesPerCheckpoint_;
    Referee referee(checkpoints_[checkpoint], rules_, checkpoint * movesPerCheckpoint_);
    for (int index = checkpoint * movesPerCheckpoint_; index < step; ++index) {
        referee.play(line_[index]);
    }
    return referee.board();
}

} // namespace popsmith
