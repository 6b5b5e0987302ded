#include "core/formats/tiled/writing/outline_objects.h"

#include "core/collision/outlines.h"
#include "core/formats/tiled/parts/collision_groups.h"

namespace tilewright::tiled {

OutlineObjects::OutlineObjects(const NumberedMap& numbered) : m_tiles(numbered) {
    for (const Layer& layer : numbered.map().layers) {
        if (const auto* content = layer.as<ObjectLayer>()) {
            for (const MapObject& object : content->objects)
                m_ids.claim(static_cast<int>(object.id));
        }
    }
}

Result<QJsonArray> OutlineObjects::of(const Layer& layer, const FileSpace& space, Task& task) {
    TW_ASSIGN(const QList<Outlines> merged,
              mergedOutlines(m_tiles.map(), layer, m_tiles.pictures(), task));
    QJsonArray objects;
    for (const Outlines& outlines : merged) {
        const auto add = [&](ObjectShape shape, const QPolygonF& points) {
            const MapObject outline{.id = ObjectId{m_ids.fresh()},
                                    .shape = shape,
                                    .position = space.positionInFile(points.first()),
                                    .points = points.translated(-points.first())};
            objects.append(shapeElement(
                {space.shapedForFile(outline), outlines.oneWay, outlines.physicsLayer}, {}));
        };
        for (const QPolygonF& ring : withoutHoles(outlines.rings))
            add(ObjectShape::Polygon, ring);
        for (const QPolygonF& line : outlines.lines)
            add(ObjectShape::Polyline, line);
    }
    return objects;
}

} // namespace tilewright::tiled
