#pragma once

#include "solver/search/kernel/hex_field.h"

namespace popsmith::POPSMITH_KERNEL {

/// Every launcher shot through a field of one depth, worked out in advance.
///
/// A flight is a list of cells, in the order touched, each with where the shot lands if that cell
/// holds a bubble. Neighbouring angles mostly touch the same cells, so the lists share a tree.
template <int size>
class FlightTable {
public:
    FlightTable(const HexField<size>& field, int depth) {
        const Geometry& geometry = field.geometry();
        const auto landingBit = [&](Cell cell) {
            return geometry.contains(cell) && cell.row < depth ? field.bitOf(cell) : nowhere;
        };
        std::vector<Flight> flights;
        for (int turn = 0; turn < Move::angleCount; ++turn) {
            Flight& flight = flights.emplace_back(Flight{Move::angleOfTurn(turn), {}});
            Bits<size> touchedBefore;
            const auto note = [&](Cell touched, Cell landing) {
                if (const int bit = field.bitOf(touched); !touchedBefore.has(bit)) {
                    touchedBefore = touchedBefore | Bits<size>::only(bit);
                    flight.contacts.emplace_back(bit, landingBit(landing));
                }
                return false;
            };
            const Cell atCeiling = flyShot(geometry, depth, depth, flight.angle, note);
            flight.contacts.emplace_back(theCeiling, landingBit(atCeiling));
        }
        addBranches(flights, 0);
    }

    /// Calls `visit(bit, angle)` for the cell where each shot comes to rest; some come twice.
    template <class Visit>
    void forEachLanding(const Bits<size>& bubbles, Visit visit) const {
        for (std::size_t at = 0; at < branches_.size();) {
            const Branch& branch = branches_[at];
            if (branch.touched != theCeiling && !bubbles.has(branch.touched)) {
                ++at;
                continue;
            }
            if (branch.landing != nowhere) {
                visit(branch.landing, branch.angle);
            }
            at = branch.end;
        }
    }

private:
    static constexpr int nowhere = -1;
    static constexpr int theCeiling = -1;

    struct Flight {
        int angle;
        /// The bit touched, and the bit landed on.
        std::vector<std::pair<int, int>> contacts;
    };

    /// A node of the tree, in pre-order; its subtree runs up to `end`.
    struct Branch {
        std::int16_t touched;
        std::int16_t landing;
        std::int16_t angle;
        std::uint32_t end;
    };

    /// `flights` agree on their first `shared` contacts. This recurses once a fork, not a contact.
    void addBranches(std::span<Flight> flights, std::size_t shared) {
        while (!flights.empty()) {
            const Flight& lead = flights.front();
            const auto agreesAt = [](const Flight& with, std::size_t index) {
                return [contact = with.contacts[index], index](const Flight& flight) {
                    return flight.contacts[index] == contact;
                };
            };
            const auto others = std::ranges::stable_partition(flights, agreesAt(lead, shared));
            const std::span<Flight> alike(flights.begin(), others.begin());
            const std::size_t first = branches_.size();
            std::size_t next = shared;
            for (; next < lead.contacts.size() && std::ranges::all_of(alike, agreesAt(lead, next));
                 ++next) {
                const auto [touched, landing] = lead.contacts[next];
                branches_.push_back({static_cast<std::int16_t>(touched),
                                     static_cast<std::int16_t>(landing),
                                     static_cast<std::int16_t>(lead.angle), 0});
            }
            const std::size_t last = branches_.size();
            if (next < lead.contacts.size()) {
                addBranches(alike, next);
            }
            for (std::size_t index = first; index < last; ++index) {
                branches_[index].end = static_cast<std::uint32_t>(branches_.size());
            }
            flights = flights.subspan(alike.size());
        }
    }

    std::vector<Branch> branches_;
};

} // namespace popsmith::POPSMITH_KERNEL
