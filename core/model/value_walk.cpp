#include "core/model/value_walk.h"

namespace tilewright {
namespace {

// `Holder` is const or not, so that reading and changing go the same way.

template <typename Holder>
void walkValue(Holder& value, const auto& visit) {
    visit(value);
    if (auto* members = value.template as<Properties>()) {
        for (auto& member : *members)
            walkValue(member.value, visit);
    } else if (auto* items = value.template as<ValueList>()) {
        for (auto& item : *items)
            walkValue(item, visit);
    }
}

/// What comes out the same goes back to being shared.
template <typename Part>
void shareIfUnchanged(Part& part, const Part& before) {
    if (part == before)
        part = before;
}

void walkShapes(auto& collision, const auto& visit) {
    for (auto& shape : collision)
        visit(shape.outline, ValueOwner::Shape);
}

/// Each owner has a `className` and `properties`.
template <typename Holder>
void walkOwners(Holder& holder, const auto& visit) {
    if constexpr (std::is_same_v<std::remove_const_t<Holder>, Layer>) {
        visit(holder, ValueOwner::Layer);
        if (auto* content = holder.template as<ObjectLayer>()) {
            for (auto& object : content->objects)
                visit(object, ValueOwner::Object);
        }
    } else {
        for (auto& terrain : holder.terrains) {
            visit(terrain, ValueOwner::Terrain);
            for (auto& shape : terrain.collision)
                walkShapes(shape.collision, visit);
        }
        for (auto& sheet : holder.sheets) {
            visit(sheet, ValueOwner::Sheet);
            for (auto& tile : sheet.tiles) {
                visit(tile, ValueOwner::Tile);
                walkShapes(tile.collision, visit);
            }
        }
        for (auto& set : holder.sets)
            visit(set, ValueOwner::Sheet);
        for (auto& type : holder.classes) {
            if (type.object)
                visit(type.object->model, ValueOwner::Type);
        }
    }
}

/// The values that lie in no other.
template <typename Holder>
void walkOutermost(Holder& holder, const auto& visit) {
    using Plain = std::remove_const_t<Holder>;
    if constexpr (std::is_same_v<Plain, Properties>) {
        for (auto& property : holder)
            visit(property.value, ValueOwner::Map);
    } else {
        walkOwners(holder, [&](auto& owner, ValueOwner kind) {
            [[maybe_unused]] const Properties former = owner.properties;
            for (auto& property : owner.properties)
                visit(property.value, kind);
            if constexpr (!std::is_const_v<Holder>)
                shareIfUnchanged(owner.properties, former);
        });
    }
    if constexpr (std::is_same_v<Plain, Tileset>) {
        for (auto& type : holder.classes) {
            for (auto& field : type.fields) {
                visit(field.initial, ValueOwner::Type);
                if (field.item)
                    visit(*field.item, ValueOwner::Type);
            }
        }
    }
}

template <typename Holder>
bool wouldChange(const Holder& holder, const ValueChange& change) {
    bool found = false;
    walkOutermost(holder, [&](const Value& outer, ValueOwner) {
        walkValue(outer, [&](const Value& value) { found = found || change(value); });
    });
    return found;
}

template <typename Holder>
void changeValuesIn(Holder& holder, const ValueChange& change) {
    if (!wouldChange(holder, change))
        return;
    walkOutermost(holder, [&](Value& outer, ValueOwner) {
        walkValue(outer, [&](Value& value) {
            if (std::optional<Value::Data> changed = change(value))
                value.data = *std::move(changed);
        });
    });
}

template <typename Owner>
OwnedValues valuesOwnedBy(const Owner& owner, ValueOwner kind) {
    OwnedValues owned{kind, owner.className, owner.properties, {}};
    if constexpr (requires { owner.name; })
        owned.name = owner.name;
    if constexpr (std::is_same_v<Owner, MapObject>)
        owned.object = &owner;
    return owned;
}

template <typename Holder>
void changeOwnersIn(Holder& holder, const OwnerChange& change) {
    const Holder before = holder;
    walkOwners(holder, [&](auto& owner, ValueOwner kind) {
        if (kind == ValueOwner::Type)
            return;
        const MapObject* object = valuesOwnedBy(owner, kind).object;
        const Properties former = owner.properties;
        change(owner.className, owner.properties, object ? object->tile : Cell());
        shareIfUnchanged(owner.properties, former);
    });
    shareIfUnchanged(holder, before);
}

} // namespace

void forEachValue(const Properties& properties, const std::function<void(const Value&)>& visit) {
    for (const Property& property : properties)
        walkValue(property.value, visit);
}

void forEachValue(const Map& map, const std::function<void(const Value&, ValueOwner)>& visit) {
    const auto descend = [&](const Value& outer, ValueOwner owner) {
        walkValue(outer, [&](const Value& value) { visit(value, owner); });
    };
    walkOutermost(map.properties, descend);
    for (const Layer& layer : map.layers)
        walkOutermost(layer, descend);
    walkOutermost(map.tileset, descend);
}

void forEachOwner(const Map& map, const std::function<void(const OwnedValues&)>& visit) {
    const auto offer = [&](const auto& owner, ValueOwner kind) {
        visit(valuesOwnedBy(owner, kind));
    };
    offer(map, ValueOwner::Map);
    for (const Layer& layer : map.layers)
        walkOwners(layer, offer);
    walkOwners(map.tileset, offer);
}

void forEachPropertyList(const Map& map,
                         const std::function<void(const Properties&, ValueOwner)>& visit) {
    forEachOwner(map, [&](const OwnedValues& owned) { visit(owned.properties, owned.owner); });
}

void changeOwners(Map& map, const OwnerChange& change) {
    change(map.className, map.properties, {});
    for (Layer& layer : map.layers)
        changeOwnersIn(layer, change);
}

void changeOwners(Tileset& tileset, const OwnerChange& change) {
    changeOwnersIn(tileset, change);
}

void changeValues(Properties& properties, const ValueChange& change) {
    changeValuesIn(properties, change);
}

void changeValues(Layer& layer, const ValueChange& change) {
    changeValuesIn(layer, change);
}

void changeValues(Tileset& tileset, const ValueChange& change) {
    changeValuesIn(tileset, change);
}

void changeValues(Map& map, const ValueChange& change) {
    changeValues(map.properties, change);
    const auto changes = [&](const Layer& layer) { return wouldChange(layer, change); };
    if (std::ranges::none_of(std::as_const(map.layers), changes))
        return;
    for (Layer& layer : map.layers)
        changeValues(layer, change);
}

} // namespace tilewright
