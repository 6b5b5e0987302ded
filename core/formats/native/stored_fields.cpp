#include "core/formats/native/stored_fields.h"

#include "core/formats/value_json.h"

namespace tilewright::native {

StoredValue StoredValue::of(const Value& value, const QString& owner) {
    StoredValue stored{value.kind(), value.typeName};
    if (const auto* items = value.as<ValueList>()) {
        stored.items = *items;
    } else if (const auto* point = value.as<QPointF>()) {
        stored.point = *point;
    } else if (const auto* tile = value.as<Cell>()) {
        stored.tile = *tile;
    } else {
        stored.plain = plainJsonOf(value, owner);
        stored.map = value.as<ObjectRef>() ? value.as<ObjectRef>()->map : noMap;
        if (value.as<Properties>() && stored.restored(owner) != value)
            return {value.kind(), value.typeName, QString(), *value.as<Properties>()};
    }
    return stored;
}

Value StoredValue::restored(const QString& owner) const {
    if (kind == ValueKind::Class && !members.isEmpty())
        return {members, typeName};
    if (kind == ValueKind::List && !items.isEmpty())
        return {items, typeName};
    if (kind == ValueKind::Point)
        return {point, typeName};
    if (kind == ValueKind::Tile)
        return {tile, typeName};
    Value value{valueOfPlainJson(plain, kind, owner).data, typeName};
    if (auto* reference = value.as<ObjectRef>())
        reference->map = map;
    return value;
}

} // namespace tilewright::native
