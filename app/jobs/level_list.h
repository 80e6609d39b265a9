#pragma once

#include <QString>

#include <vector>

namespace popsmith {

/// The indices, from 0 and in pack order, that a list such as `3,7-9` names; all of them for a
/// null list. Throws `InputError`.
std::vector<int> levelsNamedBy(const QString& list, int levelCount);

/// For `I/N`: every N-th of `indices`, from the I-th. Throws `InputError`.
std::vector<int> shardOf(const std::vector<int>& indices, const QString& shard);

} // namespace popsmith
