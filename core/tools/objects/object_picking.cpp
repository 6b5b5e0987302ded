#include "core/tools/objects/object_picking.h"

#include "core/edit/objects/objects.h"
#include "core/model/parallax.h"
#include "core/tools/objects/object_geometry.h"

namespace tilewright {

ObjectHit ObjectPicking::find(const Map& map, ObjectIndex& index) const {
    const auto areaOf = [](const MapObject* object) {
        return object->localBounds().width() * object->localBounds().height();
    };
    const auto hitOn = [&](const Layer& layer) {
        ObjectHit hit{layer.id};
        if (!layer.as<ObjectLayer>() || !map.styleOf(layer).visible)
            return hit;
        const QPointF within = point - offsetSeenFrom(camera, map, layer.id);
        const QPointF reach(3 * tolerance, 3 * tolerance);
        for (const MapObject* object : index.objectsIn(layer, {within - reach, within + reach})) {
            if (object->visible && isHit(*object, within, tolerance) &&
                (!accepts || accepts(*object)) && (!hit || areaOf(object) <= areaOf(hit.object)))
                hit.object = object;
        }
        return hit;
    };
    const Layer* first = map.layer(firstLayer);
    ObjectHit hit = first ? hitOn(*first) : ObjectHit();
    for (auto layer = map.layers.rbegin(); !hit && layer != map.layers.rend(); ++layer) {
        if (takesLocked || !map.styleOf(*layer).locked)
            hit = hitOn(*layer);
    }
    return hit;
}

const QList<MapObject>& SelectedObjects::among(const Map& map, LayerId layer,
                                               const QList<ObjectId>& ids) {
    if (const QList<MapObject>& all = objectsOn(map, layer);
        !all.isSharedWith(m_all) || ids != m_ids) {
        m_all = all;
        m_ids = ids;
        m_found = ids.isEmpty() ? QList<MapObject>() : objectsAmong(map, layer, ids);
    }
    return m_found;
}

} // namespace tilewright
