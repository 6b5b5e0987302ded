#pragma once

#include <QString>

#include <array>

namespace tilewright::tiled {

// How Tiled's XML corresponds to its JSON. Reading and writing both follow these tables.

enum class ValueType { Text, Number, Flag, NumberList };

struct AttributeRule {
    const char* name;
    ValueType type = ValueType::Text;
    /// The text that goes without saying.
    const char* implied = nullptr;
};

/// In the order written. Any other attribute is text.
inline constexpr auto attributeRules = std::to_array<AttributeRule>({
    {"version"},
    {"tiledversion"},
    {"firstgid", ValueType::Number},
    {"id", ValueType::Number},
    {"tileid", ValueType::Number},
    {"source"},
    {"template"},
    {"name"},
    {"class", ValueType::Text, ""},
    {"type", ValueType::Text, ""},
    {"propertytype"},
    {"orientation"},
    {"renderorder"},
    {"gid", ValueType::Number},
    {"x", ValueType::Number},
    {"y", ValueType::Number},
    {"width", ValueType::Number},
    {"height", ValueType::Number},
    {"tilewidth", ValueType::Number},
    {"tileheight", ValueType::Number},
    {"spacing", ValueType::Number, "0"},
    {"margin", ValueType::Number, "0"},
    {"tilecount", ValueType::Number},
    {"columns", ValueType::Number},
    {"infinite", ValueType::Flag},
    {"rotation", ValueType::Number, "0"},
    {"visible", ValueType::Flag, "1"},
    {"locked", ValueType::Flag, "0"},
    {"opacity", ValueType::Number, "1"},
    {"offsetx", ValueType::Number, "0"},
    {"offsety", ValueType::Number, "0"},
    {"parallaxx", ValueType::Number},
    {"parallaxy", ValueType::Number},
    {"parallaxoriginx", ValueType::Number},
    {"parallaxoriginy", ValueType::Number},
    {"repeatx", ValueType::Flag, "0"},
    {"repeaty", ValueType::Flag, "0"},
    {"draworder", ValueType::Text, "topdown"},
    {"compressionlevel", ValueType::Number, "-1"},
    {"nextlayerid", ValueType::Number},
    {"nextobjectid", ValueType::Number},
    {"color"},
    {"tile", ValueType::Number},
    {"probability", ValueType::Number},
    {"duration", ValueType::Number},
    {"wangid", ValueType::NumberList},
    {"terrain", ValueType::NumberList},
    {"hflip", ValueType::Flag},
    {"vflip", ValueType::Flag},
    {"dflip", ValueType::Flag},
    {"rotate", ValueType::Flag},
    {"preferuntransformed", ValueType::Flag},
    {"pixelsize", ValueType::Number},
    {"wrap", ValueType::Flag},
    {"bold", ValueType::Flag},
    {"italic", ValueType::Flag},
    {"underline", ValueType::Flag},
    {"strikeout", ValueType::Flag},
    {"kerning", ValueType::Flag},
});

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
    {"property", "properties", Nesting::Wrapped, nullptr, "properties"},
    {"item", "value", Nesting::Item, "list"},
    {"image", "image", Nesting::Image},
    {"terrain", "terrains", Nesting::Wrapped, "tileset", "terraintypes"},
    {"tile", "tiles", Nesting::Item, "tileset"},
    {"objectgroup", "objectgroup", Nesting::Single, "tile", nullptr, "objectgroup"},
    {"frame", "animation", Nesting::Wrapped, "tile", "animation"},
    {"wangset", "wangsets", Nesting::Wrapped, "tileset", "wangsets"},
    {"wangcolor", "colors", Nesting::Item, "wangset"},
    {"wangtile", "wangtiles", Nesting::Item, "wangset"},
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
