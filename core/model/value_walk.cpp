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

template <typename Holder>
void walkPropertyLists(Holder& holder, const auto& visit) {
    using Plain = std::remove_const_t<Holder>;
    if constexpr (std::is_same_v<Plain, Properties>) {
        visit(holder, ValueOwner::Map);
    } else if constexpr (std::is_same_v<Plain, Layer>) {
        visit(holder.properties, ValueOwner::Layer);
        if (auto* content = holder.template as<ObjectLayer>()) {
            for (auto& object : content->objects)
                visit(object.properties, ValueOwner::Object);
        }
    } else {
        for (auto& terrain : holder.terrains)
            visit(terrain.properties, ValueOwner::Terrain);
        for (auto& sheet : holder.sheets) {
            visit(sheet.properties, ValueOwner::Sheet);
            for (auto& tile : sheet.tiles)
                visit(tile.properties, ValueOwner::Tile);
        }
        for (auto& set : holder.sets)
            visit(set.properties, ValueOwner::Sheet);
    }
}

template <typename Holder>
bool wouldChange(const Holder& holder, const ValueChange& change) {
    bool found = false;
    walkPropertyLists(holder, [&](const Properties& properties, ValueOwner) {
        forEachValue(properties, [&](const Value& value) { found = found || change(value); });
    });
    return found;
}

template <typename Holder>
void changeValuesIn(Holder& holder, const ValueChange& change) {
    if (!wouldChange(holder, change))
        return;
    walkPropertyLists(holder, [&](Properties& properties, ValueOwner) {
        if (!wouldChange(properties, change))
            return;
        for (Property& property : properties) {
            walkValue(property.value, [&](Value& value) {
                if (std::optional<Value::Data> changed = change(value))
                    value.data = *std::move(changed);
            });
        }
    });
}

} // namespace

void forEachValue(const Properties& properties, const std::function<void(const Value&)>& visit) {
    for (const Property& property : properties)
        walkValue(property.value, visit);
}

void forEachValue(const Map& map, const std::function<void(const Value&, ValueOwner)>& visit) {
    forEachPropertyList(map, [&](const Properties& properties, ValueOwner owner) {
        for (const Property& property : properties)
            walkValue(property.value, [&](const Value& value) { visit(value, owner); });
    });
}

void forEachPropertyList(const Map& map,
                         const std::function<void(const Properties&, ValueOwner)>& visit) {
    walkPropertyLists(map.properties, visit);
    for (const Layer& layer : map.layers)
        walkPropertyLists(layer, visit);
    walkPropertyLists(map.tileset, visit);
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
