#pragma once

#include <QJsonValue>
#include <QStringList>

#include <array>

namespace tilewright::tiled {

// How Tiled's XML corresponds to its JSON. Reading and writing both follow these tables.

enum class ValueType { Text, Number, Flag, NumberList };

ValueType typeOfAttribute(QStringView name);
/// In the order in which Tiled writes them. Others follow these.
QStringList attributesOf(const QString& tag);
/// Whether an attribute or key of this element goes without saying when it has this text.
bool isImplied(const QString& tag, const QString& name, const QString& text);
/// A number, flag, list of numbers or text as an attribute has it.
QString attributeText(const QJsonValue& value);

/// What a child element is to the JSON object of its parent.
enum class Nesting {
    Item,    ///< One of the array under the key.
    Wrapped, ///< The same, inside an element that groups them.
    Single,  ///< The object under the key.
    Marker,  ///< True under the key.
    Points,  ///< An array of points under the key.
    Image,   ///< Keys of the parent itself; see `imageKeys`.
    Cells,   ///< The parent's encoding, and its data or chunks.
};

struct ChildRule {
    const char* tag;
    const char* key;
    Nesting nesting;
    /// The only parent that it applies to, if any. A property or item of that type is a "list".
    const char* parent = nullptr;
    const char* wrapper = nullptr;
    /// The "type" that JSON gives in place of the tag.
    const char* type = nullptr;
};

/// In the order written. The first that fits applies.
inline constexpr auto childRules = std::to_array<ChildRule>({
    {"editorsettings", "editorsettings", Nesting::Single, "map"},
    {"chunksize", "chunksize", Nesting::Single, "editorsettings"},
    {"export", "export", Nesting::Single, "editorsettings"},
    {"tileoffset", "tileoffset", Nesting::Single, "tileset"},
    {"grid", "grid", Nesting::Single, "tileset"},
    {"transformations", "transformations", Nesting::Single, "tileset"},
    {"image", "image", Nesting::Image, "imagelayer"},
    {"wangcolor", "colors", Nesting::Item, "wangset"},
    {"wangtile", "wangtiles", Nesting::Item, "wangset"},
    {"property", "properties", Nesting::Wrapped, nullptr, "properties"},
    {"item", "value", Nesting::Item, "list"},
    {"image", "image", Nesting::Image},
    {"terrain", "terrains", Nesting::Wrapped, "tileset", "terraintypes"},
    {"tile", "tiles", Nesting::Item, "tileset"},
    {"objectgroup", "objectgroup", Nesting::Single, "tile", nullptr, "objectgroup"},
    {"frame", "animation", Nesting::Wrapped, "tile", "animation"},
    {"wangset", "wangsets", Nesting::Wrapped, "tileset", "wangsets"},
    {"tileset", "tileset", Nesting::Single, "template"},
    {"object", "object", Nesting::Single, "template"},
    {"tileset", "tilesets", Nesting::Item, "map"},
    {"layer", "layers", Nesting::Item, nullptr, nullptr, "tilelayer"},
    {"objectgroup", "layers", Nesting::Item, nullptr, nullptr, "objectgroup"},
    {"imagelayer", "layers", Nesting::Item, nullptr, nullptr, "imagelayer"},
    {"group", "layers", Nesting::Item, nullptr, nullptr, "group"},
    {"data", "data", Nesting::Cells, "layer"},
    {"object", "objects", Nesting::Item, "objectgroup"},
    {"ellipse", "ellipse", Nesting::Marker, "object"},
    {"capsule", "capsule", Nesting::Marker, "object"},
    {"point", "point", Nesting::Marker, "object"},
    {"polygon", "polygon", Nesting::Points, "object"},
    {"polyline", "polyline", Nesting::Points, "object"},
    {"text", "text", Nesting::Single, "object"},
});

struct ImageKey {
    const char* attribute;
    const char* key;
};

inline constexpr auto imageKeys = std::to_array<ImageKey>({{"format", "imageformat"},
                                                           {"source", "image"},
                                                           {"trans", "transparentcolor"},
                                                           {"width", "imagewidth"},
                                                           {"height", "imageheight"}});

// Tiled's JSON has no place for these two, so they never reach a JSON file.

/// An image embedded in the XML, as base64.
inline constexpr const char* imageDataKey = "imagedata";
/// Elements that the tables do not know, each as its tag, attributes, text and children.
inline constexpr const char* unknownXmlKey = "xml";

inline bool appliesUnder(const ChildRule& rule, const QString& parentTag) {
    return !rule.parent || parentTag == QLatin1String(rule.parent);
}

} // namespace tilewright::tiled
