#pragma once

#include "model/level/geometry.h"

#include <boost/graph/graph_traits.hpp>
#include <boost/iterator/transform_iterator.hpp>

#include <span>
#include <utility>

namespace popsmith {

// NOLINTBEGIN(readability-identifier-naming): Boost.Graph's concepts fix these names.

/// The adjacency graph of either grid, as a Boost.Graph IncidenceGraph that stores no edges.
///
/// Its vertices are slots. Edges at the rim lead to wall slots, so search it through a
/// `filtered_graph` that keeps cells only.
class BoardGraph {
public:
    using vertex_descriptor = Slot;
    using edge_descriptor = std::pair<Slot, Slot>;
    using directed_category = boost::directed_tag;
    using edge_parallel_category = boost::disallow_parallel_edge_tag;
    using traversal_category = boost::incidence_graph_tag;
    using degree_size_type = std::size_t;

    struct EdgeAlong {
        Slot from = 0;
        edge_descriptor operator()(int step) const { return {from, from + step}; }
    };
    using out_edge_iterator = boost::transform_iterator<EdgeAlong, const int*>;

    explicit BoardGraph(const Geometry& geometry) : steps_(geometry.steps()) {}

    static Slot null_vertex() { return -1; }

    friend std::pair<out_edge_iterator, out_edge_iterator> out_edges(Slot from,
                                                                     const BoardGraph& graph) {
        const int* first = graph.steps_.data();
        return {{first, {from}}, {first + graph.steps_.size(), {from}}};
    }
    friend std::size_t out_degree(Slot /*from*/, const BoardGraph& graph) {
        return graph.steps_.size();
    }
    friend Slot source(edge_descriptor edge, const BoardGraph& /*graph*/) { return edge.first; }
    friend Slot target(edge_descriptor edge, const BoardGraph& /*graph*/) { return edge.second; }

private:
    std::span<const int> steps_;
};

// NOLINTEND(readability-identifier-naming)

} // namespace popsmith
