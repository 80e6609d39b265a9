#include "solver/search/outlook_table.h"

#include <algorithm>

namespace popsmith {

void OutlookTable::Key::assign(std::span<const Word> position, int moves) {
    // Each run of words is followed by a note of which were kept, so no key ends with another.
    constexpr std::size_t run = 32;
    words_.resize(position.size() + position.size() / run + 1);
    std::size_t length = 0;
    for (std::size_t first = 0; first < position.size(); first += run) {
        Word kept = 0;
        for (const Word word : position.subspan(first, std::min(run, position.size() - first))) {
            words_[length] = word;
            length += word != 0 ? 1 : 0;
            kept = kept << 1U | (word != 0 ? 1 : 0);
        }
        words_[length++] = kept | static_cast<Word>(moves) << run;
    }
    length_ = length;
    hash_ = hashOf(words());
}

OutlookTable::Place& OutlookTable::Shard::placeOf(const Key& key) {
    const auto hash = static_cast<std::uint32_t>(key.hash_);
    for (std::size_t at = hash;; ++at) {
        Place& place = places[at & (places.size() - 1)];
        if (place.end == 0 ||
            (place.hash == hash && place.end >= key.length_ &&
             std::ranges::equal(
                 key.words(), std::span(entries).subspan(place.end - key.length_, key.length_)))) {
            return place;
        }
    }
}

void OutlookTable::Shard::makeRoom(std::size_t words, std::size_t mostBytes) {
    const bool needsPlaces = std::size_t{2} * count >= places.size();
    const bool needsWords = entries.size() + words > entries.capacity();
    if ((needsPlaces || needsWords) && bytesHeld() * 3 / 2 > mostBytes) {
        std::ranges::fill(places, Place{});
        entries.clear();
        count = 0;
        return;
    }
    if (needsWords) {
        entries.reserve(entries.size() * 3 / 2 + words);
    }
    if (!needsPlaces) {
        return;
    }
    for (const Place& old : std::exchange(places, std::vector<Place>(places.size() * 2))) {
        if (old.end != 0) {
            std::size_t at = old.hash;
            while (places[at & (places.size() - 1)].end != 0) {
                ++at;
            }
            places[at & (places.size() - 1)] = old;
        }
    }
}

std::size_t OutlookTable::Shard::bytesHeld() const {
    return places.size() * sizeof(Place) + entries.capacity() * sizeof(Word);
}

std::optional<Outlook> OutlookTable::find(const Key& key) {
    Shard& shard = shardOf(key);
    const tbb::spin_mutex::scoped_lock lock(shard.mutex);
    const std::size_t end = shard.placeOf(key).end;
    if (end == 0) {
        return std::nullopt;
    }
    return Outlook{static_cast<Score>(shard.entries[end]),
                   static_cast<int>(shard.entries[end + 1])};
}

void OutlookTable::store(const Key& key, const Outlook& outlook) {
    Shard& shard = shardOf(key);
    const tbb::spin_mutex::scoped_lock lock(shard.mutex);
    shard.makeRoom(key.length_ + 2, bytesPerShard_);
    Place& place = shard.placeOf(key);
    if (place.end == 0) {
        shard.entries.insert(shard.entries.end(), key.words().begin(), key.words().end());
        place = {static_cast<std::uint32_t>(key.hash_),
                 static_cast<std::uint32_t>(shard.entries.size())};
        shard.entries.resize(shard.entries.size() + 2);
        ++shard.count;
    }
    shard.entries[place.end] = static_cast<Word>(outlook.mostPoints);
    shard.entries[place.end + 1] = static_cast<Word>(outlook.fewestMovesToClear);
}

std::size_t OutlookTable::bytesHeld() const {
    std::size_t bytes = 0;
    for (const Shard& shard : shards_) {
        bytes += shard.bytesHeld();
    }
    return bytes;
}

} // namespace popsmith
