#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace popsmith {

/// A value and the word that files and the command line use for it.
template <class Value>
struct Named {
    std::string_view name;
    Value value;
};

template <class Value, std::size_t size>
using Names = std::array<Named<Value>, size>;

template <class Value, std::size_t size>
constexpr std::optional<Value> valueNamed(const Names<Value, size>& names, std::string_view name) {
    const auto found = std::ranges::find(names, name, &Named<Value>::name);
    return found == names.end() ? std::nullopt : std::optional(found->value);
}

/// Empty for a value that has no name.
template <class Value, std::size_t size>
constexpr std::string_view nameOf(const Names<Value, size>& names, const Value& value) {
    const auto found = std::ranges::find(names, value, &Named<Value>::value);
    return found == names.end() ? std::string_view() : found->name;
}

template <class Value, std::size_t size>
std::string listOf(const Names<Value, size>& names) {
    std::string list;
    for (const auto& entry : names) {
        list.append(list.empty() ? "" : ", ").append(entry.name);
    }
    return list;
}

} // namespace popsmith
