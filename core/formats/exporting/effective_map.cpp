#include "core/formats/exporting/effective_map.h"

#include "core/model/typed_values.h"
#include "core/model/value_walk.h"

namespace tilewright {

Map withEffectiveValues(Map map) {
    const Tileset types = map.tileset;
    const auto fill = [&](auto& owner) {
        owner.properties = effectiveValues(types, owner.className, owner.properties);
    };
    const auto fillShapes = [&](auto& owner) {
        for (CollisionShape& shape : owner.collision)
            fill(shape.outline);
    };
    fill(map);
    for (Layer& layer : map.layers) {
        fill(layer);
        auto* content = layer.as<ObjectLayer>();
        if (!content)
            continue;
        for (MapObject& object : content->objects) {
            object.properties = effectiveValues(types, object);
            if (const ClassType* type = types.classType(classOf(types, object)))
                object.className = type->name;
        }
    }
    if (types.classes.isEmpty())
        return map;
    for (Terrain& terrain : map.tileset.terrains) {
        fill(terrain);
        std::ranges::for_each(terrain.collision, fillShapes);
    }
    std::ranges::for_each(map.tileset.sets, fill);
    for (TileSheet& sheet : map.tileset.sheets) {
        fill(sheet);
        std::ranges::for_each(sheet.tiles, fill);
        std::ranges::for_each(sheet.tiles, fillShapes);
    }
    return map;
}

Features heldThroughTypes(const Map& map, const QString&) {
    bool areDefined = true;
    forEachValue(map, [&](const Value& value, ValueOwner) {
        const QString& name = value.typeName;
        areDefined = areDefined &&
                     (name.isEmpty() || map.tileset.enumType(name) || map.tileset.classType(name));
    });
    return areDefined ? Features{Feature::TypeNames} : Features();
}

} // namespace tilewright
