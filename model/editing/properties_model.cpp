#include "model/editing/properties_model.h"

#include "model/formats/json_text.h"

namespace popsmith {
namespace {

constexpr int nameColumn = 0;

JsonText valueTyped(const std::string& text) {
    try {
        // The level file nests a value four deep, and must still open.
        parseJson("[[[[" + text + "]]]]");
        return jsonOnOneLine(parseJson(text));
    } catch (const InputError&) {
        return Json(text).dump();
    }
}

/// Text goes without its quotes, unless it would then read as something else.
std::string valueShown(const JsonText& value) {
    const Json json = parseJson(value);
    return json.is_string() && valueTyped(json) == value ? json.get<std::string>() : value;
}

} // namespace

PropertiesModel::PropertiesModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(document) {
    connect(&document, &Document::currentLevelChanged, this, &PropertiesModel::follow);
    follow();
}

int PropertiesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(properties_.size()) + 1;
}

int PropertiesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 2;
}

QVariant PropertiesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return section == nameColumn ? tr("Property") : tr("Value");
}

QVariant PropertiesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole)) {
        return {};
    }
    if (index.row() == std::ssize(properties_)) {
        return role == Qt::DisplayRole && index.column() == nameColumn ? tr("(add)") : QString();
    }
    const auto& [name, value] = properties_[index.row()];
    return QString::fromStdString(index.column() == nameColumn ? name : valueShown(value));
}

Qt::ItemFlags PropertiesModel::flags(const QModelIndex& index) const {
    const bool isEditable =
        index.isValid() && (index.column() == nameColumn || index.row() < std::ssize(properties_));
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, isEditable);
}

bool PropertiesModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) ||
        value == data(index, role)) {
        return false;
    }
    const std::string text = value.toString().toStdString();
    std::vector<Property> edited = properties_;
    edited.resize(std::max<std::size_t>(edited.size(), index.row() + 1), {"", "\"\""});
    if (index.column() != nameColumn) {
        edited[index.row()].value = valueTyped(text);
    } else if (text.empty()) {
        edited.erase(edited.begin() + index.row());
    } else if (std::ranges::count(edited, text, &Property::name) == 0) {
        edited[index.row()].name = text;
    } else {
        return false;
    }
    Json object = Json::object();
    for (const auto& [name, json] : edited) {
        appendMember(object, name, verbatimJson(json));
    }
    document_.editOnce(tr("Change Property"), [&](Level& level) {
        level.about.properties = edited.empty() ? "" : jsonOnOneLine(object);
    });
    return true;
}

void PropertiesModel::follow() {
    const JsonText& text = document_.currentLevel().about.properties;
    if (text == shown_) {
        return;
    }
    std::vector<Property> next;
    const Json json = text.empty() ? Json::object() : parseJson(text);
    if (json.is_object()) {
        for (auto member = json.begin(); member != json.end(); ++member) {
            next.push_back({member.key(), jsonOnOneLine(*member)});
        }
    } else {
        next.push_back({"value", text});
    }
    shown_ = text;

    // Rows come and go at the end, so that the cursor stays while a designer tabs along.
    const auto before = static_cast<int>(properties_.size());
    const auto after = static_cast<int>(next.size());
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        properties_.resize(after);
        std::copy(next.begin() + before, next.end(), properties_.begin() + before);
        endInsertRows();
    } else if (after < before) {
        beginRemoveRows({}, after, before - 1);
        properties_.resize(after);
        endRemoveRows();
    }
    properties_ = std::move(next);
    Q_EMIT dataChanged(index(0, 0), index(after, 1));
}

} // namespace popsmith
