#pragma once

#include "model/level/input_error.h"

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

namespace popsmith {

using Json = nlohmann::ordered_json;

inline constexpr int maxJsonDepth = 64;

/// Parses JSON that is to be saved again as it was written. It refuses a repeated key and deep
/// nesting with an `InputError`, and holds any number that is not a 64-bit integer verbatim.
Json parseJson(std::string_view text);

/// A value that the functions below write as exactly `text`.
Json verbatimJson(std::string_view text);

std::string jsonOnOneLine(const Json& value);

/// Gives each member a line, but for small objects and lists of numbers.
std::string jsonOnLines(const Json& value);

/// Adds a member without the search for its key, which would make large objects quadratic.
Json& appendMember(Json& object, std::string key, Json value);

/// Names a value in a pack by the keys and indices, from 0, that lead to it.
Place placeInPack(std::vector<std::string> path);

} // namespace popsmith
