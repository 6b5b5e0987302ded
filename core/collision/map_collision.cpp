#include "core/collision/map_collision.h"

#include "core/collision/polygons.h"
#include "core/collision/tile_collision.h"

namespace tilewright {

MapCollision::MapCollision(const Map& map, std::shared_ptr<const TileAtlas> atlas) {
    setMap(map, std::move(atlas));
}

void MapCollision::setMap(const Map& map, std::shared_ptr<const TileAtlas> atlas) {
    m_map = map;
    if (atlas == m_atlas && map.tileset == m_tileset)
        return;
    m_merger.reset();
    m_tileset = map.tileset;
    m_atlas = std::move(atlas);
}

QList<Outlines> MapCollision::outlinesIn(const QRectF& area) {
    QList<Outlines> all;
    Task task;
    for (const Layer& layer : std::as_const(m_map.layers)) {
        const LayerStyle style = m_map.styleOf(layer);
        if (style.parallax != QPointF(1, 1))
            continue;
        const QRectF own = area.translated(-style.offset);
        const CellRect cells = m_map.lattice().cellsTouching(own);
        const auto* objects = layer.as<ObjectLayer>();
        QList<Outlines> found =
            objects
                ? outlinesOf(*objects, own)
                : merger().merge(m_map, layer, cells.grown(1), task).value_or(QList<Outlines>());
        for (Outlines& outlines : found) {
            for (QList<QPolygonF>* polygons : {&outlines.rings, &outlines.lines}) {
                for (QPolygonF& polygon : *polygons)
                    polygon.translate(style.offset);
            }
        }
        all += found;
    }
    return all;
}

QRectF MapCollision::pixelsAffectedBy(LayerId changed, CellRect cells) {
    QRectF pixels;
    for (const Layer& layer : std::as_const(m_map.layers)) {
        if (const CellRect own = merger().cellsAffectedBy(m_map, layer, changed, cells);
            !own.isEmpty())
            pixels |= QRectF(m_map.pixelRect(own.grown(1))).translated(m_map.styleOf(layer).offset);
    }
    return pixels;
}

QList<Outlines> MapCollision::outlinesOf(const ObjectLayer& layer, const QRectF& area) const {
    QList<Outlines> all;
    for (const MapObject& object : layer.objects) {
        if (!object.tile.isTile() || !object.bounds().intersects(area))
            continue;
        for (const CollisionShape& shape : collisionOf(object, m_tileset, *m_atlas)) {
            if (const QPolygonF polygon = polygonOf(shape.outline); !polygon.isEmpty()) {
                Outlines& outlines = all.emplaceBack(Outlines{shape.physicsLayer, shape.oneWay});
                (hasArea(shape.outline) ? outlines.rings : outlines.lines).append(polygon);
            }
        }
    }
    return all;
}

} // namespace tilewright
