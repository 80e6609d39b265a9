#pragma once

#include "solver/search/space.h"

#include <tbb/spin_mutex.h>

#include <optional>
#include <span>

namespace popsmith {

/// Remembers the outlooks that an exact search has proved. Whole keys are compared, as proofs rest
/// on this. It forgets some when `memory` bytes are used up, and is safe across threads.
class OutlookTable {
public:
    /// A position without its empty words, of which a small board has many.
    class Key {
    public:
        /// Keys differ if their positions or their `moves` do.
        void assign(std::span<const Word> position, int moves);

    private:
        friend OutlookTable;
        std::span<const Word> words() const { return {words_.data(), length_}; }

        std::vector<Word> words_;
        std::size_t length_ = 0;
        std::uint64_t hash_ = 0;
    };

    explicit OutlookTable(std::size_t memory) : bytesPerShard_(memory / shardCount) {}

    std::optional<Outlook> find(const Key& key);
    void store(const Key& key, const Outlook& outlook);
    std::size_t bytesHeld() const;

private:
    static constexpr std::size_t shardCount = 1024;

    /// A place in an open-addressed index; `end` is 0 if it is vacant.
    struct Place {
        std::uint32_t hash = 0;
        std::uint32_t end = 0;
    };

    struct alignas(64) Shard {
        tbb::spin_mutex mutex;
        std::uint32_t count = 0;
        std::vector<Place> places = std::vector<Place>(2);
        /// Each is a key, and then the two numbers of its outlook.
        std::vector<Word> entries;

        /// The key's place, or the vacant one where it belongs.
        Place& placeOf(const Key& key);
        void makeRoom(std::size_t words, std::size_t mostBytes);
        std::size_t bytesHeld() const;
    };

    Shard& shardOf(const Key& key) { return shards_[(key.hash_ >> 32U) % shardCount]; }

    std::size_t bytesPerShard_;
    std::vector<Shard> shards_ = std::vector<Shard>(shardCount);
};

} // namespace popsmith
