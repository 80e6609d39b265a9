#include "model/formats/foreign_formats.h"
#include "model/formats/tiled_map.h"

#include <QXmlStreamReader>

namespace popsmith {
namespace {

class TmxReader {
public:
    explicit TmxReader(std::string_view text) : xml_(QString::fromUtf8(text)) {}

    TiledMap read() {
        if (xml_.readNextStartElement() && xml_.name() != u"map") {
            throw InputError(Fault::notLevels);
        }
        map_ = {text("orientation"), text("staggeraxis"), text("staggerindex"),
                number("width"),     number("height"),    number("infinite") != 0};
        // Layers lie in groups to any depth; all else that has children is read or skipped whole.
        while (!xml_.atEnd()) {
            if (xml_.readNext() == QXmlStreamReader::StartElement) {
                readElement();
            } else if (xml_.isEndElement() && xml_.name() == u"group") {
                --groupsOpen_;
            }
        }
        checkSyntax();
        return std::move(map_);
    }

private:
    std::string text(const char* attribute) const {
        return xml_.attributes().value(QLatin1String(attribute)).toString().toStdString();
    }
    int number(const char* attribute) const {
        return xml_.attributes().value(QLatin1String(attribute)).toInt();
    }

    void checkSyntax() const {
        if (xml_.hasError()) {
            throw InputError(
                Fault::badXml,
                {static_cast<int>(xml_.lineNumber()), static_cast<int>(xml_.columnNumber())},
                {xml_.errorString().toStdString()});
        }
    }

    void readElement() {
        if (xml_.name() == u"group") {
            ++groupsOpen_;
        } else if (xml_.name() == u"layer") {
            readLayer();
        } else if (xml_.name() == u"properties" && groupsOpen_ == 0) {
            while (xml_.readNextStartElement()) {
                readProperty();
            }
        } else {
            if (xml_.name() == u"tileset") {
                map_.firstGids.push_back(number("firstgid"));
            } else if (xml_.name() == u"objectgroup" || xml_.name() == u"imagelayer") {
                map_.otherLayers.push_back(text("name"));
            }
            xml_.skipCurrentElement();
        }
    }

    void readProperty() {
        const std::string name = text("name");
        const std::string type = text("type");
        std::string value = text("value");
        const std::string lines =
            xml_.readElementText(QXmlStreamReader::SkipChildElements).toStdString();
        value = value.empty() ? lines : value;
        const bool isLiteral =
            (type == "int" || type == "float" || type == "bool") && Json::accept(value);
        appendMember(map_.properties, name, isLiteral ? parseJson(value) : Json(value));
    }

    void readLayer() {
        map_.beginTileLayer(text("name"));
        const int width = number("width");
        const int height = number("height");
        while (xml_.readNextStartElement()) {
            if (xml_.name() != u"data") {
                xml_.skipCurrentElement();
                continue;
            }
            encoding_ = text("encoding");
            compression_ = text("compression");
            if (!map_.isInfinite) {
                readBlock(0, 0, width, height);
            }
            while (map_.isInfinite && xml_.readNextStartElement()) {
                readBlock(number("x"), number("y"), number("width"), number("height"));
            }
        }
    }

    void readBlock(int x, int y, int width, int height) {
        map_.layer.beginBlock(x, y, width, height);
        if (encoding_.empty()) {
            for (; xml_.readNextStartElement(); xml_.skipCurrentElement()) {
                map_.layer.add(xml_.attributes().value(QLatin1String("gid")).toUInt());
            }
        } else if (const QString data = xml_.readElementText(); !xml_.hasError()) {
            map_.layer.addEncoded(data.toUtf8(), encoding_, compression_);
        }
        checkSyntax();
        map_.layer.endBlock();
    }

    QXmlStreamReader xml_;
    TiledMap map_;
    int groupsOpen_ = 0;
    std::string encoding_;
    std::string compression_;
};

void startElement(QXmlStreamWriter& xml, const char* name, const Json& attributes) {
    xml.writeStartElement(name);
    for (auto attribute = attributes.begin(); attribute != attributes.end(); ++attribute) {
        xml.writeAttribute(QString::fromStdString(attribute.key()),
                           QString::fromStdString(attribute->is_string()
                                                      ? attribute->get<std::string>()
                                                      : attribute->dump()));
    }
}

} // namespace

Imported readTmx(std::string_view text, const ReadOptions& /*options*/) {
    return TmxReader(text).read().imported();
}

std::string writeTmx(const Level& level) {
    const Geometry& geometry = level.board.geometry();
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    startElement(xml, "map", tiledMapAttributes(geometry));
    xml.writeStartElement("properties");
    const Json properties = tiledPropertiesOf(level);
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        startElement(xml, "property",
                     {{"name", property.key()},
                      {"type", property->is_string() ? "string" : "int"},
                      {"value", *property}});
        xml.writeEndElement();
    }
    xml.writeEndElement();
    startElement(xml, "tileset", tiledTilesetAttributes(geometry.grid()));
    startElement(xml, "image",
                 {{"source", tilesetFileName(geometry.grid())},
                  {"width", maxColours * tiledTileSize},
                  {"height", tiledTileSize}});
    xml.writeEndElement();
    xml.writeEndElement();
    startElement(
        xml, "layer",
        {{"id", 1}, {"name", "Board"}, {"width", geometry.width()}, {"height", geometry.height()}});
    startElement(xml, "data", {{"encoding", "csv"}});
    std::string cells;
    for (int index = 0; const Gid gid : gidsOf(level.board)) {
        cells.append(index++ % geometry.width() == 0 ? "\n" : "")
            .append(std::to_string(gid))
            .append(",");
    }
    cells.back() = '\n';
    xml.writeCharacters(QString::fromStdString(cells));
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace popsmith
