#include "solver/graph/keystones.h"

#include "solver/graph/gravity.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/biconnected_components.hpp>

namespace popsmith {

std::vector<Slot> keystonesOf(const Board& board) {
    const Board hanging = atRest(board);
    const Geometry& geometry = board.geometry();
    // Slot 0 is a wall, and stands for the ceiling.
    constexpr Slot ceiling = 0;
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> graph(geometry.slotCount());
    geometry.forEachCell([&](Cell cell) {
        const Slot slot = geometry.slotOf(cell);
        if (!isFilled(hanging[slot])) {
            return;
        }
        if (cell.row == 0) {
            boost::add_edge(ceiling, slot, graph);
        }
        for (const int step : geometry.steps()) {
            if (step > 0 && isFilled(hanging[slot + step])) {
                boost::add_edge(slot, slot + step, graph);
            }
        }
    });
    std::vector<Slot> keystones;
    boost::articulation_points(graph, std::back_inserter(keystones));
    std::erase(keystones, ceiling);
    std::ranges::sort(keystones);
    return keystones;
}

} // namespace popsmith
