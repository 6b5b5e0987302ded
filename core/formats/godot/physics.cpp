#include "core/formats/godot/physics.h"

#include "core/collision/polygons.h"

#include <QLineF>

namespace tilewright::godot {
namespace {

class Bodies {
public:
    Bodies(Scene& scene, Node& parent, const Tileset& tileset)
        : m_scene(scene), m_parent(parent), m_tileset(tileset) {}

    Node& addPolygon(const QString& physicsLayer, const QPolygonF& corners, bool isHollow = false) {
        Node*& body = m_bodies[physicsLayer];
        if (!body) {
            body = &m_scene.add(m_parent, physicsLayer.isEmpty() ? "Collision" : physicsLayer,
                                "StaticBody2D");
            if (const int index = physicsIndexOf(m_tileset, physicsLayer); index > 0) {
                body->set("collision_layer", QByteArray::number(1U << index));
                body->set("collision_mask", "0");
            }
        }
        Node& polygon = m_scene.add(*body, "Shape", "CollisionPolygon2D");
        if (isHollow)
            polygon.set("build_mode", "1");
        polygon.set("polygon", points(m_scene.dialect().pointArrayType, corners));
        return polygon;
    }

    void add(const CollisionShape& shape) {
        for (const QPolygonF& corners : filledPolygonsOf(shape.outline)) {
            Node& polygon = addPolygon(shape.physicsLayer, corners);
            if (shape.oneWay)
                polygon.set("one_way_collision", "true");
        }
    }

private:
    Scene& m_scene;
    Node& m_parent;
    const Tileset& m_tileset;
    QHash<QString, Node*> m_bodies;
};

} // namespace

int physicsIndexOf(const Tileset& tileset, const QString& physicsLayer) {
    return static_cast<int>(tileset.physicsLayers.indexOf(physicsLayer)) + 1;
}

QList<QPolygonF> filledPolygonsOf(const MapObject& outline) {
    const QPolygonF corners = polygonOf(outline);
    if (hasArea(outline))
        return {corners};
    QList<QPolygonF> stretches;
    for (qsizetype index = 1; index < corners.size(); ++index) {
        const QLineF line(corners[index - 1], corners[index]);
        if (line.isNull())
            continue;
        const QLineF normal = line.normalVector().unitVector();
        const QPointF side = QPointF(qRound(normal.dx() * 64), qRound(normal.dy() * 64)) / 256;
        stretches.append(
            QList{line.p1() + side, line.p2() + side, line.p2() - side, line.p1() - side});
    }
    return stretches;
}

void addBodies(Scene& scene, Node& parent, const Collision& shapes, const Tileset& tileset) {
    Bodies bodies(scene, parent, tileset);
    for (const CollisionShape& shape : shapes)
        bodies.add(shape);
}

void addMergedBodies(Scene& scene, Node& parent, const QList<Outlines>& merged, bool mayBeHollow,
                     const Tileset& tileset) {
    Bodies bodies(scene, parent, tileset);
    for (const Outlines& outlines : merged) {
        const auto add = [&](ObjectShape shape, const QPolygonF& corners) {
            bodies.add(
                {{.shape = shape, .points = corners}, outlines.oneWay, outlines.physicsLayer});
        };
        constexpr int mostFilledCorners = 256;
        const auto needsCutting = [](const QPolygonF& ring) {
            return ring.size() > mostFilledCorners || signedArea(ring) < 0;
        };
        if (mayBeHollow && !outlines.oneWay && std::ranges::any_of(outlines.rings, needsCutting)) {
            for (const QPolygonF& ring : outlines.rings)
                bodies.addPolygon(outlines.physicsLayer, ring, true);
        } else {
            for (const QPolygonF& ring : withoutHoles(outlines.rings))
                add(ObjectShape::Polygon, ring);
        }
        for (const QPolygonF& line : outlines.lines)
            add(ObjectShape::Polyline, line);
    }
}

} // namespace tilewright::godot
