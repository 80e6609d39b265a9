#pragma once

#include "model/formats/json_text.h"
#include "model/level/level.h"
#include "model/level/names.h"

#include <optional>
#include <string>
#include <vector>

namespace popsmith {

/// A JSON value that knows where it lies, so that a wrong one is refused with its place.
/// It must not outlive the field that it came from.
class JsonField {
public:
    explicit JsonField(const Json& root) : value_(&root) {}

    const Json& json() const { return *value_; }
    Place place() const;
    [[noreturn]] void fail(Fault fault, std::vector<std::string> arguments = {}) const;
    /// The start of the value, for a message.
    std::string excerpt() const;

    const std::string& text() const;
    bool boolean() const;
    std::int64_t integer(std::int64_t least, std::int64_t most) const;

    template <class Value, std::size_t size>
    Value oneOf(const Names<Value, size>& names) const {
        const auto value = value_->is_string() ? valueNamed(names, text()) : std::nullopt;
        if (!value) {
            fail(Fault::expectedOneOf, {excerpt(), listOf(names)});
        }
        return *value;
    }

    std::size_t listSize() const;
    JsonField item(std::size_t index) const;

    /// Asking for a key makes it a known one.
    std::optional<JsonField> find(std::string_view key);
    JsonField require(std::string_view key);
    /// Adds the keys that nobody asked for to `kept`, as lying at `owner`.
    void keepUnknownKeys(const std::string& owner, std::vector<UnknownKey>& kept) const;

private:
    JsonField(const Json& value, const JsonField* parent, std::string step)
        : value_(&value), parent_(parent), step_(std::move(step)) {}

    const Json* value_;
    const JsonField* parent_ = nullptr;
    std::string step_;
    std::vector<std::string_view> knownKeys_;
};

} // namespace popsmith
