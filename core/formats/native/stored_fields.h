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
    MapId map = noMap;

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
    Moves moves;
};

/// The first version of the format that has this value. An enumeration that grows needs a case.
constexpr int versionOf(NamedEnum auto /*value*/) {
    return 1;
}
constexpr int versionOf(ValueKind kind) {
    return kind > ValueKind::Class ? 2 : 1;
}
constexpr int versionOf(ObjectShape shape) {
    return shape == ObjectShape::Capsule ? 3 : 1;
}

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
        field("map", &StoredValue::map, rules::version3({0, rules::positiveId.most}));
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
struct Fields<Moves> {
    static void each(auto field) {
        field("count", &Moves::count, {0, 1e9});
        field("by", &Moves::by, {});
        field("turns", &Moves::turns, {0, 1e9});
    }
};

template <>
struct Fields<native::MapHead> {
    static void each(auto field) {
        Fields<Map>::each([&](const char* key, auto member, FieldRule rule) {
            field(key, member, rule);
            if (std::string_view(key) == "exports")
                field("export", &native::MapHead::onlyExport, {});
            if (std::string_view(key) == "size")
                field("moves", &native::MapHead::moves, rules::version3());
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
