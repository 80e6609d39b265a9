#include "model/formats/json_text.h"

#include "model/level/level.h"

#include <algorithm>
#include <cctype>
#include <unordered_set>

namespace popsmith {
namespace {

class TreeBuilder final : public Json::json_sax_t {
public:
    TreeBuilder(std::string_view text, Json& root) : text_(text), root_(root) {}

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& value) override { return add(value); }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return end_array(); }

    bool number_float(number_float_t /*value*/, const string_t& digits) override {
        // The lexer hands the digits over with the locale's decimal point.
        std::string text = digits;
        std::ranges::replace(text, ',', '.');
        return add(verbatimJson(text));
    }

    bool end_array() override {
        open_.pop_back();
        return true;
    }

    bool key(string_t& name) override {
        if (!open_.back().keys.insert(name).second) {
            throw InputError(Fault::duplicateKey, place(), {name});
        }
        open_.back().key = name;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& error) override {
        const std::string_view before = text_.substr(0, position - 1);
        const std::string_view line = before.substr(before.rfind('\n') + 1);
        const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
        const Place where{.line = static_cast<int>(std::ranges::count(before, '\n')) + 1,
                          .column =
                              static_cast<int>(std::ranges::count_if(line, startsCharacter)) + 1};
        // The library's text reads "[its code] where - why".
        const std::string_view reason = error.what();
        const std::size_t dash = reason.find(" - ");
        const std::size_t start = dash == std::string_view::npos ? reason.find(' ') + 1 : dash + 3;
        throw InputError(Fault::badJson, where, {std::string(reason.substr(start))});
    }

private:
    struct Container {
        Json* value;
        std::string key;
        std::unordered_set<std::string> keys;
    };

    Json& insert(Json value) {
        if (open_.empty()) {
            return root_ = std::move(value);
        }
        Json& parent = *open_.back().value;
        if (parent.is_array() && parent.size() >= Geometry::maxSide) {
            checkListSize(parent.size());
        }
        return parent.is_array() ? parent.emplace_back(std::move(value))
                                 : appendMember(parent, open_.back().key, std::move(value));
    }

    /// A pack or a map that is past a limit is refused before it has filled the memory.
    void checkListSize(std::size_t size) const {
        const bool isPack = open_.front().key == "levels";
        const bool isMapData = open_.front().key == "layers" &&
                               size > std::size_t{Geometry::maxSide} * Geometry::maxSide;
        if (isPack && open_.size() == 2 && size == Pack::maxLevels) {
            throw InputError(Fault::tooManyLevels, place(), {std::to_string(Pack::maxLevels)});
        }
        if (isMapData || (isPack && open_.size() == 4 && open_[2].key == "rows")) {
            throw InputError(Fault::boardTooLarge, place(), {std::to_string(Geometry::maxSide)});
        }
    }

    bool add(Json value) {
        insert(std::move(value));
        return true;
    }

    bool open(Json container) {
        if (open_.size() == maxJsonDepth) {
            throw InputError(Fault::nestedTooDeep, place(), {std::to_string(maxJsonDepth)});
        }
        open_.push_back({&insert(std::move(container))});
        return true;
    }

    Place place() const {
        constexpr std::size_t longestPath = 6;
        std::vector<std::string> path;
        for (std::size_t depth = 0; depth < std::min(open_.size() - 1, longestPath); ++depth) {
            const Container& level = open_[depth];
            path.push_back(level.value->is_array() ? std::to_string(level.value->size() - 1)
                                                   : level.key);
        }
        return placeInPack(std::move(path));
    }

    std::string_view text_;
    Json& root_;
    std::vector<Container> open_;
};

bool fitsOnALine(const Json& container) {
    const auto isPlain = [&](const Json& member) {
        return !member.is_structured() && (container.is_object() || !member.is_string());
    };
    return std::ranges::all_of(container, isPlain);
}

/// A negative `indent` keeps everything on one line.
void appendJson(std::string& text, const Json& value, int indent) {
    if (value.is_binary()) {
        text.append(value.get_binary().begin(), value.get_binary().end());
        return;
    }
    if (!value.is_structured()) {
        text += value.dump();
        return;
    }
    const bool breaks = indent >= 0 && !fitsOnALine(value);
    text += value.is_object() ? '{' : '[';
    for (auto member = value.begin(); member != value.end(); ++member) {
        if (member != value.begin()) {
            text += breaks ? "," : ", ";
        }
        if (breaks) {
            text.append("\n").append(indent + 2, ' ');
        }
        if (value.is_object()) {
            text.append(Json(member.key()).dump()).append(": ");
        }
        appendJson(text, *member, breaks ? indent + 2 : -1);
    }
    if (breaks) {
        text.append("\n").append(indent, ' ');
    }
    text += value.is_object() ? '}' : ']';
}

bool isIndex(const std::string& step) {
    const auto isDigit = [](unsigned char character) { return std::isdigit(character) != 0; };
    return !step.empty() && step.size() < 10 && std::ranges::all_of(step, isDigit);
}

} // namespace

Json parseJson(std::string_view text) {
    Json root;
    TreeBuilder builder(text, root);
    Json::sax_parse(text, &builder);
    return root;
}

Json verbatimJson(std::string_view text) {
    return Json::binary({text.begin(), text.end()});
}

std::string jsonOnOneLine(const Json& value) {
    std::string text;
    appendJson(text, value, -1);
    return text;
}

std::string jsonOnLines(const Json& value) {
    std::string text;
    appendJson(text, value, 0);
    return text;
}

Json& appendMember(Json& object, std::string key, Json value) {
    return object.get_ref<Json::object_t&>().emplace_back(std::move(key), std::move(value)).second;
}

Place placeInPack(std::vector<std::string> path) {
    Place place;
    if (path.size() >= 2 && path[0] == "levels" && isIndex(path[1])) {
        place.level = std::stoi(path[1]) + 1;
        path.erase(path.begin(), path.begin() + 2);
    }
    for (const std::string& step : path) {
        if (isIndex(step)) {
            place.key.append(place.key.empty() ? "#" : " #")
                .append(std::to_string(std::stoi(step) + 1));
        } else {
            place.key.append(place.key.empty() ? "" : ".").append(step);
        }
    }
    return place;
}

} // namespace popsmith
