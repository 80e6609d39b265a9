#pragma once

#include <chrono>
#include <cstdint>

namespace popsmith {

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

/// What effort is counted in. Only nodes, which are moves listed or played, are repeatable.
enum class Currency : std::uint8_t { seconds, nodes };

/// An amount of effort, and how much of it has been spent since this was made.
class Allowance {
public:
    Allowance(Currency currency, double total) : currency_(currency), total_(total) {}

    Currency currency() const { return currency_; }
    double total() const { return total_; }
    std::int64_t nodes() const { return nodes_; }
    void addNodes(std::int64_t count) { nodes_ += count; }

    double spent() const {
        return currency_ == Currency::nodes ? static_cast<double>(nodes_) : watch_.seconds();
    }
    double left() const { return total_ - spent(); }

private:
    Currency currency_;
    double total_;
    Stopwatch watch_;
    std::int64_t nodes_ = 0;
};

} // namespace popsmith
