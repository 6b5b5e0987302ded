#pragma once

#include "core/model/fields.h"

// Where a file's shape differs from the model's.

namespace tilewright {
namespace native {

/// An entry of `TileSheet::tiles`.
struct PlacedTile : TileData {
    TilePos pos;
};

/// Objects are filed by row, so each names the one before it in the layer's order.
struct ChainedObject : MapObject {
    std::optional<ObjectId> after;
};

/// A `Value`. A class whose members' types go without saying is a plain object, as in version 1.
struct StoredValue {
    ValueKind kind = ValueKind::Text;
    QString typeName;
    QJsonValue plain = QString();
    Properties members;
    ValueList items;
    QPointF point;
    Cell tile;

    /// Files are named relative to `owner`.
    static StoredValue of(const Value& value, const QString& owner);
    Value restored(const QString& owner) const;
};

struct StoredProperty : StoredValue {
    QString name;
};

/// A map without its layers. A single export is stored as version 1 has it.
struct MapHead : Map {
    std::optional<ExportTarget> onlyExport;
};

/// How many of an enumeration's values version 1 has. Those after them need version 2.
template <typename Enum>
inline constexpr std::size_t valuesInVersion1 = 0;
template <>
inline constexpr std::size_t valuesInVersion1<Family> = 5;
template <>
inline constexpr std::size_t valuesInVersion1<Outside> = 5;
template <>
inline constexpr std::size_t valuesInVersion1<WallRule> = 4;
template <>
inline constexpr std::size_t valuesInVersion1<WallRole> = 5;
template <>
inline constexpr std::size_t valuesInVersion1<GridRole> = 3;
template <>
inline constexpr std::size_t valuesInVersion1<Encoding> = 5;
template <>
inline constexpr std::size_t valuesInVersion1<ValueKind> = 8;
template <>
inline constexpr std::size_t valuesInVersion1<ObjectShape> = 7;

inline constexpr std::size_t layerKindsInVersion1 = 4;

} // namespace native

template <>
struct Fields<native::StoredValue> {
    static void each(auto field) {
        using native::StoredValue;
        field("type", &StoredValue::kind, {});
        field("custom_type", &StoredValue::typeName, {});
        field("value", &StoredValue::plain, {});
        field("members", &StoredValue::members, rules::version2());
        field("items", &StoredValue::items, rules::version2());
        field("point", &StoredValue::point, rules::version2());
        field("tile", &StoredValue::tile, rules::version2());
    }
};

template <>
struct Fields<native::StoredProperty> {
    static void each(auto field) {
        field("name", &native::StoredProperty::name, {.required = true});
        Fields<native::StoredValue>::each(field);
    }
};

template <>
struct Fields<native::PlacedTile> {
    static void each(auto field) {
        field("at", &native::PlacedTile::pos, {0, limits::imageSide, true});
        Fields<TileData>::each(field);
    }
};

template <>
struct Fields<native::MapHead> {
    static void each(auto field) {
        Fields<Map>::each([&](const char* key, auto member, FieldRule rule) {
            field(key, member, rule);
            if (std::string_view(key) == "exports")
                field("export", &native::MapHead::onlyExport, {});
        });
    }
};

template <>
struct Fields<native::ChainedObject> {
    static void each(auto field) {
        Fields<MapObject>::each([&](const char* key, auto member, FieldRule rule) {
            field(key, member, rule);
            if (std::string_view(key) == "id")
                field("after", &native::ChainedObject::after, {0, rules::positiveId.most});
        });
    }
};

} // namespace tilewright
