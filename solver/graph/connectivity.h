#pragma once

#include "model/level/board.h"
#include "solver/graph/plumb_lines.h"

#include <cstdint>
#include <span>
#include <vector>

namespace popsmith {

/// A group, named by its first slot.
struct Group {
    Slot slot;
    int size;
};

/// Answers what is joined to what on a board, with Boost.Graph searches on filtered views.
///
/// It keeps its working memory between calls, so a question costs only the cells that it
/// visits. A returned span is valid until the next call.
class Connectivity {
public:
    /// The group that holds the filled slot `start`.
    std::span<const Slot> group(const Board& board, Slot start);
    /// Every group of at least `minSize` cells.
    std::vector<Group> groups(const Board& board, int minSize);

    /// The bubbles that a search from the ceiling does not reach.
    std::vector<Slot> floating(const Board& board);
    /// Those of them that are joined to one of the `suspects`, each of which searches for the
    /// ceiling in turn. That is much quicker where the suspects are few.
    std::vector<Slot> cutLoose(const Board& board, std::span<const Slot> suspects,
                               const PlumbLines& plumb);

    /// The empty cells in the first `depth` rows that empty cells join to the last of those rows.
    std::span<const Slot> openSpace(const Board& board, int depth);
    /// Whether the empty slot `start` is one of those.
    bool isOpen(const Board& board, int depth, Slot start);

private:
    /// Starts a question: no slot counts as seen.
    void forget(const Board& board);
    bool isSeen(Slot slot) const { return seenIn_[slot] >= question_; }

    /// Adds the unseen component of `start`, among the slots that `keep` accepts, to `found_`.
    template <class Keep>
    void collect(const Board& board, Slot start, Keep keep);
    /// The same, but takes slots in the order of `Before` and stops at one that `isGoal`.
    template <class Before, class Keep, class IsGoal>
    bool seek(const Board& board, Slot start, Keep keep, IsGoal isGoal);

    /// The search that last saw each slot. Searches are numbered, so nothing is ever cleared.
    std::vector<std::uint32_t> seenIn_;
    std::uint32_t search_ = 0;
    std::uint32_t question_ = 0;
    std::vector<Slot> found_;
    std::vector<Slot> frontier_;
};

} // namespace popsmith
