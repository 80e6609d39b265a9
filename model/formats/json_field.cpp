#include "model/formats/json_field.h"

#include "model/level/row_reader.h"

#include <algorithm>
#include <utility>

namespace popsmith {

Place JsonField::place() const {
    std::vector<std::string> path;
    for (const JsonField* field = this; field->parent_ != nullptr; field = field->parent_) {
        path.insert(path.begin(), field->step_);
    }
    return placeInPack(std::move(path));
}

void JsonField::fail(Fault fault, std::vector<std::string> arguments) const {
    throw InputError(fault, place(), std::move(arguments));
}

std::string JsonField::excerpt() const {
    return excerptOf(jsonOnOneLine(*value_));
}

const std::string& JsonField::text() const {
    if (!value_->is_string()) {
        fail(Fault::expectedText, {excerpt()});
    }
    return value_->get_ref<const std::string&>();
}

bool JsonField::boolean() const {
    if (!value_->is_boolean()) {
        fail(Fault::expectedBoolean, {excerpt()});
    }
    return value_->get<bool>();
}

std::int64_t JsonField::integer(std::int64_t least, std::int64_t most) const {
    const auto inRange = [&](auto number) {
        return std::cmp_greater_equal(number, least) && std::cmp_less_equal(number, most);
    };
    const bool fits = value_->is_number_unsigned()
                          ? inRange(value_->get<std::uint64_t>())
                          : value_->is_number_integer() && inRange(value_->get<std::int64_t>());
    if (!fits) {
        fail(Fault::expectedInteger, {excerpt(), std::to_string(least), std::to_string(most)});
    }
    return value_->get<std::int64_t>();
}

std::size_t JsonField::listSize() const {
    if (!value_->is_array()) {
        fail(Fault::expectedList, {excerpt()});
    }
    return value_->size();
}

JsonField JsonField::item(std::size_t index) const {
    return {(*value_)[index], this, std::to_string(index)};
}

std::optional<JsonField> JsonField::find(std::string_view key) {
    if (!value_->is_object()) {
        fail(Fault::expectedObject, {excerpt()});
    }
    const auto member = value_->find(key);
    if (member == value_->end()) {
        return std::nullopt;
    }
    knownKeys_.emplace_back(member.key());
    return JsonField(*member, this, member.key());
}

JsonField JsonField::require(std::string_view key) {
    std::optional<JsonField> member = find(key);
    if (!member) {
        fail(Fault::missingKey, {std::string(key)});
    }
    return std::move(*member);
}

void JsonField::keepUnknownKeys(const std::string& owner, std::vector<UnknownKey>& kept) const {
    for (auto member = value_->begin(); member != value_->end(); ++member) {
        if (std::ranges::find(knownKeys_, member.key()) == knownKeys_.end()) {
            kept.push_back({owner, member.key(), jsonOnOneLine(*member)});
        }
    }
}

} // namespace popsmith
