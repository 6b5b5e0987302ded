#pragma once

#include "core/model/cell.h"

#include <QJsonObject>
#include <QList>
#include <QPointF>
#include <QRgb>
#include <QString>

#include <optional>
#include <variant>

namespace tilewright {

/// Positive, and unique in its map.
enum class ObjectId : std::int32_t {};
/// Positive, random, and unique in its project, which alone stores it.
enum class MapId : std::int32_t {};
inline constexpr MapId noMap{};

struct ColorValue {
    std::optional<QRgb> rgba;

    bool operator==(const ColorValue&) const = default;
};

struct FileValue {
    /// Absolute, a URL, or empty.
    QString path;

    bool operator==(const FileValue&) const = default;
};

/// An object, or with id 0 none.
struct ObjectRef {
    ObjectId id{};
    /// The map of the project that holds it. None for the map that holds the reference.
    MapId map = noMap;

    bool isLink() const { return map != noMap; }
    bool operator==(const ObjectRef&) const = default;
};

struct Property;
struct Value;
/// Of a map, layer, object, terrain, sheet or tile, or the members of a class.
using Properties = QList<Property>;
using ValueList = QList<Value>;

/// In the order of `Value::Data`.
enum class ValueKind {
    Text,
    Int,
    Float,
    Bool,
    Color,
    File,
    Object,
    Class,
    List,
    Point,
    Tile,
    Null
};

/// A custom value that a game reads: `{3}`, `{"Dim", "LampMode"}`, `{Properties{...}, "Lamp"}`.
struct Value {
    /// A point is in pixels, and a `Cell` is a plain tile or empty.
    using Data = std::variant<QString, qint64, double, bool, ColorValue, FileValue, ObjectRef,
                              Properties, ValueList, QPointF, Cell, std::monostate>;

    Data data;
    /// The user's own class or enumeration, if any.
    QString typeName;

    /// Empty, zero or unset.
    static Value blank(ValueKind kind);

    ValueKind kind() const { return static_cast<ValueKind>(data.index()); }
    /// An enumeration's value is its name or number under the name of its type.
    bool isEnum() const { return !typeName.isEmpty() && (as<QString>() || as<qint64>()); }

    /// Null when the value is of another kind.
    template <typename Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&data);
    }
    template <typename Kind>
    Kind* as() {
        return std::get_if<Kind>(&data);
    }

    /// The order of a class's members means nothing.
    bool operator==(const Value& other) const;
};

struct Property {
    QString name;
    Value value;

    bool operator==(const Property&) const = default;
};

/// Null when there is none of that name.
const Value* valueNamed(const Properties& properties, const QString& name);
Value* editValueNamed(Properties& properties, const QString& name);

/// What another editor's file held that we do not edit, under that format's key, such as "tiled".
/// It is carried through edits and `.twmap` files so that the format can write it back.
using Foreign = QJsonObject;

} // namespace tilewright
