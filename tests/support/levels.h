#pragma once

#include "model/level/random.h"
#include "solver/graph/referee.h"

#include <filesystem>
#include <optional>
#include <string>

namespace popsmith::test {

/// A pack's text around the JSON of its levels.
std::string packText(const std::string& levels);
/// The level that this JSON object describes.
Level levelFrom(const std::string& json);
/// For failure messages.
std::string describe(const Level& level);

/// A click, with rows and columns from 1 as in a file.
Move at(int row, int col);

/// A board whose first `rows` rows are full of random colours.
Board randomBoard(Random& random, Geometry geometry, int colours, int rows);

/// A valid level of up to `maxSide` cells a side, with random rules, custom scorings among them.
Level randomLevel(Random& random, Game game, int maxSide, int maxColourCount);

/// A file of the reference data, which need not be there.
std::filesystem::path dataPath(const std::string& name);
std::string contentsOf(const std::filesystem::path& path);

/// The value of an optional that a test needs in order to go on.
template <class Value>
Value must(const std::optional<Value>& value) {
    if (!value) {
        throw std::logic_error("the test expected a value");
    }
    return *value;
}

} // namespace popsmith::test
