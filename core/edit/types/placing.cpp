#include "core/edit/types/placing.h"

#include "core/edit/objects/objects.h"
#include "core/model/find_by_id.h"
#include "core/model/typed_values.h"

namespace tilewright {

ObjectId placeObjectOfType(Map& map, LayerId layer, const MapObject& fresh) {
    const ClassType* type = map.tileset.classType(classOf(map.tileset, fresh));
    if (!type || !isAtLimit(map, *type))
        return addObjects(map, layer, {fresh}).value(0);
    QList<ObjectPlace> present = objectsOfClass(map, type->name);
    present.removeIf(
        [&](ObjectPlace place) { return map.styleOf(*map.layer(place.layer)).locked; });
    if (present.isEmpty() || !map.layer(layer) || !map.layer(layer)->as<ObjectLayer>())
        return {};
    const auto [home, id] = present.last();
    if (home != layer) {
        QList<MapObject>& others = map.editLayer(home)->as<ObjectLayer>()->objects;
        const MapObject moved = others.takeAt(indexOfId(others, id));
        map.editLayer(layer)->as<ObjectLayer>()->objects.append(moved);
    }
    moveObjects(map, layer, {id}, fresh.position - findById(objectsOn(map, layer), id)->position);
    return id;
}

} // namespace tilewright
