#include "solver/graph/connectivity.h"

#include "solver/graph/board_graph.h"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/filtered_graph.hpp>

#include <algorithm>
#include <functional>
#include <limits>

namespace popsmith {
namespace {

// NOLINTBEGIN(readability-identifier-naming): Boost's concepts fix these names.

/// A Boost colour map in which a slot is white unless this search has seen it.
struct SeenMap {
    using key_type = Slot;
    using value_type = boost::default_color_type;
    using reference = value_type;
    using category = boost::read_write_property_map_tag;

    std::uint32_t* seenIn;
    std::uint32_t search;

    friend value_type get(const SeenMap& map, Slot slot) {
        return map.seenIn[slot] == map.search ? boost::black_color : boost::white_color;
    }
    friend void put(const SeenMap& map, Slot slot, value_type /*colour*/) {
        map.seenIn[slot] = map.search;
    }
};

// NOLINTEND(readability-identifier-naming)

/// A first-in, first-out buffer that keeps what it was given: that is the component.
struct KeepingQueue {
    std::vector<Slot>& items;
    std::size_t next;

    void push(Slot slot) { items.push_back(slot); }
    void pop() { ++next; }
    Slot top() const { return items[next]; }
    bool empty() const { return next == items.size(); }
};

/// A best-first buffer that ends the search, by running dry, once it has `arrived`.
template <class Before>
struct SeekingQueue {
    std::vector<Slot>& heap;
    std::vector<Slot>& found;
    bool arrived = false;

    static constexpr auto after = [](Slot a, Slot b) { return Before()(b, a); };

    void push(Slot slot) {
        found.push_back(slot);
        heap.push_back(slot);
        std::ranges::push_heap(heap, after);
    }
    void pop() {
        std::ranges::pop_heap(heap, after);
        heap.pop_back();
    }
    Slot top() const { return heap.front(); }
    bool empty() const { return arrived || heap.empty(); }
};

/// Looks at each new slot before the search marks it as seen.
template <class IsGoal>
struct GoalSpotter : boost::default_bfs_visitor {
    IsGoal isGoal;
    bool* arrived;

    template <class Graph>
    // NOLINTNEXTLINE(readability-identifier-naming): Boost calls it by this name.
    void tree_edge(BoardGraph::edge_descriptor edge, const Graph& /*graph*/) const {
        *arrived = *arrived || isGoal(edge.second);
    }
};

// The vertex filters. Boost wants them default-constructible, which rules out lambdas.

struct OfColour {
    const Colour* storage = nullptr;
    Colour colour = Colour::none;
    bool operator()(Slot slot) const { return storage[slot] == colour; }
};

struct AnyBubble {
    const Colour* storage = nullptr;
    bool operator()(Slot slot) const { return isFilled(storage[slot]); }
};

struct EmptyBefore {
    const Colour* storage = nullptr;
    Slot end = 0;
    bool operator()(Slot slot) const { return slot < end && storage[slot] == Colour::none; }
};

EmptyBefore emptyWithin(const Board& board, int depth) {
    return {board.storage().data(), board.geometry().slotOf({depth, 0})};
}

template <class Keep, class Queue, class Visitor = boost::default_bfs_visitor>
void visitFrom(const Board& board, Slot start, Keep keep, Queue& queue, SeenMap seen,
               Visitor visitor = {}) {
    const BoardGraph graph(board.geometry());
    const boost::filtered_graph view(graph, boost::keep_all(), keep);
    boost::breadth_first_visit(view, start, queue, visitor, seen);
}

} // namespace

void Connectivity::forget(const Board& board) {
    // One question runs at most a search a slot, so half the range is ample room.
    if (seenIn_.size() != board.storage().size() ||
        search_ > std::numeric_limits<std::uint32_t>::max() / 2) {
        seenIn_.assign(board.storage().size(), 0);
        search_ = 0;
    }
    question_ = ++search_;
    found_.clear();
}

template <class Keep>
void Connectivity::collect(const Board& board, Slot start, Keep keep) {
    if (keep(start) && !isSeen(start)) {
        KeepingQueue queue{found_, found_.size()};
        visitFrom(board, start, keep, queue, {seenIn_.data(), search_});
    }
}

template <class Before, class Keep, class IsGoal>
bool Connectivity::seek(const Board& board, Slot start, Keep keep, IsGoal isGoal) {
    found_.clear();
    frontier_.clear();
    SeekingQueue<Before> queue{frontier_, found_, isGoal(start)};
    visitFrom(board, start, keep, queue, {seenIn_.data(), ++search_},
              GoalSpotter<IsGoal>{{}, isGoal, &queue.arrived});
    return queue.arrived;
}

std::span<const Slot> Connectivity::group(const Board& board, Slot start) {
    forget(board);
    collect(board, start, OfColour{board.storage().data(), board[start]});
    return found_;
}

std::vector<Group> Connectivity::groups(const Board& board, int minSize) {
    forget(board);
    std::vector<Group> large;
    for (Slot slot = 0, end = board.geometry().slotCount(); slot < end; ++slot) {
        if (isFilled(board[slot]) && !isSeen(slot)) {
            found_.clear();
            collect(board, slot, OfColour{board.storage().data(), board[slot]});
            if (const auto size = static_cast<int>(found_.size()); size >= minSize) {
                large.push_back({slot, size});
            }
        }
    }
    return large;
}

std::vector<Slot> Connectivity::floating(const Board& board) {
    forget(board);
    const Geometry& geometry = board.geometry();
    for (int col = 0; col < geometry.width(); ++col) {
        collect(board, geometry.slotOf({0, col}), AnyBubble{board.storage().data()});
    }
    std::vector<Slot> loose;
    for (Slot slot = 0, end = geometry.slotCount(); slot < end; ++slot) {
        if (isFilled(board[slot]) && !isSeen(slot)) {
            loose.push_back(slot);
        }
    }
    return loose;
}

std::vector<Slot> Connectivity::cutLoose(const Board& board, std::span<const Slot> suspects,
                                         const PlumbLines& plumb) {
    forget(board);
    // A search that fails has seen all of its component, so a slot that a later search meets
    // can only have been seen by one that reached the ceiling.
    const Slot secondRow = board.geometry().slotOf({1, 0});
    const auto isAnchored = [&](Slot slot) {
        return slot < secondRow || plumb.holds(slot) || isSeen(slot);
    };
    std::vector<Slot> loose;
    for (const Slot bubble : suspects) {
        if (isFilled(board[bubble]) && !isSeen(bubble) &&
            !seek<std::less<>>(board, bubble, AnyBubble{board.storage().data()}, isAnchored)) {
            loose.insert(loose.end(), found_.begin(), found_.end());
        }
    }
    return loose;
}

std::span<const Slot> Connectivity::openSpace(const Board& board, int depth) {
    forget(board);
    const Geometry& geometry = board.geometry();
    for (int col = 0; col < geometry.rowLength(depth - 1); ++col) {
        collect(board, geometry.slotOf({depth - 1, col}), emptyWithin(board, depth));
    }
    return found_;
}

bool Connectivity::isOpen(const Board& board, int depth, Slot start) {
    forget(board);
    const Slot deepestRow = board.geometry().slotOf({depth - 1, 0});
    return seek<std::greater<>>(board, start, emptyWithin(board, depth),
                                [=](Slot slot) { return slot >= deepestRow; });
}

} // namespace popsmith
