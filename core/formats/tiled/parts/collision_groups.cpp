#include "core/formats/tiled/parts/collision_groups.h"

#include "core/collision/collision_edits.h"
#include "core/collision/polygons.h"
#include "core/formats/tiled/parts/fields.h"
#include "core/formats/tiled/parts/objects.h"

namespace tilewright::tiled {
namespace {

constexpr const char* oneWayName = "one_way";
constexpr const char* physicsLayerName = "physics_layer";

CollisionShape shapeFrom(const QJsonObject& element, const QString& owner) {
    CollisionShape shape{objectFrom(element, {}, {}, owner)};
    shape.outline.id = std::clamp(shape.outline.id, ObjectId{}, ObjectId{1 << 30});
    shape.outline.position = bounded(shape.outline.position);
    shape.outline.properties.removeIf([&](const Property& property) {
        if (property == Property{oneWayName, {true}}) {
            shape.oneWay = true;
            return true;
        }
        const auto* name = property.value.as<QString>();
        if (property.name != physicsLayerName || !name || name->isEmpty() ||
            property.value.isEnum())
            return false;
        shape.physicsLayer = *name;
        return true;
    });
    return shape;
}

bool isWholeTile(const Collision& shapes, QSize size) {
    if (shapes.size() != 1)
        return false;
    CollisionShape only = shapes.first();
    only.outline.id = {};
    only.outline.foreign = {};
    return only == boxShape(QRect({}, size));
}

/// Unset if the model cannot hold them.
std::optional<Collision> shapesIn(const QJsonValue& group, const QString& owner) {
    Collision shapes;
    for (const QJsonValue object : group["objects"].toArray()) {
        if (!object["template"].isUndefined() || !object["gid"].isUndefined())
            return std::nullopt;
        shapes.append(shapeFrom(object.toObject(), owner));
    }
    numberShapes(shapes);
    return shapes;
}

} // namespace

void takeCollision(QJsonObject& tile, TileData& data, QSize size, const QString& owner) {
    if (!tile.contains("objectgroup"))
        return;
    QJsonObject group = tile.value("objectgroup").toObject();
    const Collision shapes = shapesIn(group, owner).value_or(Collision());
    data.solid = coversTile(group, size) && !shapes.value(0).oneWay;
    if (shapes.isEmpty() || isWholeTile(shapes, size)) {
        group["objects"] = group.value("objects").toArray();
    } else {
        data.collision = shapes;
        group.remove("objects");
    }
    tile["objectgroup"] = group;
}

void putCollision(QJsonObject& tile, const Collision& shapes, QSize size, const QString& owner) {
    QJsonObject group = tile.value("objectgroup").toObject();
    if (group.contains("objects") &&
        (coversTile(group, size) ? isWholeTile(shapes, size) : shapes.isEmpty()))
        return;
    tile.remove("objectgroup");
    if (shapes.isEmpty())
        return;
    if (group.isEmpty())
        group = {{"type", "objectgroup"},
                 {"draworder", "index"},
                 {"name", ""},
                 {"opacity", 1},
                 {"visible", true},
                 {"x", 0},
                 {"y", 0}};
    Collision numbered = shapes;
    numberShapes(numbered);
    QJsonArray objects;
    for (const CollisionShape& shape : std::as_const(numbered))
        objects.append(shapeElement(shape, owner));
    group["objects"] = objects;
    tile["objectgroup"] = group;
}

Collision shapesOf(const TileData& data, QSize size) {
    return data.solid && data.collision.isEmpty() ? Collision{boxShape(QRect({}, size))}
                                                  : data.collision;
}

bool coversTile(const QJsonValue& group, QSize size) {
    const QJsonArray objects = group["objects"].toArray();
    if (objects.size() != 1)
        return false;
    const MapObject only = objectFrom(objects[0].toObject(), {}, {}, {});
    return only.shape == ObjectShape::Rectangle && only.bounds() == QRectF({}, size);
}

QJsonObject shapeElement(const CollisionShape& shape, const QString& owner) {
    MapObject outline = shape.outline;
    const auto state = [&](const QString& name, const Value& value) {
        outline.properties.removeIf([&](const Property& other) { return other.name == name; });
        outline.properties.append({name, value});
    };
    if (shape.oneWay)
        state(oneWayName, {true});
    if (!shape.physicsLayer.isEmpty())
        state(physicsLayerName, {shape.physicsLayer});
    return objectElement(outline, {}, owner);
}

Collision forMatter(const Collision& shapes) {
    Collision fitting;
    for (const CollisionShape& shape : shapes) {
        const MapObject& outline = shape.outline;
        const bool isOval =
            outline.shape == ObjectShape::Ellipse && outline.size.width() != outline.size.height();
        const bool needsPolygons = isOval || outline.rotation != 0 ||
                                   outline.shape == ObjectShape::Capsule ||
                                   outline.shape == ObjectShape::Polygon;
        if (!hasArea(outline) || !needsPolygons) {
            fitting.append(shape);
            continue;
        }
        for (const QPolygonF& corners : convexParts(polygonOf(outline))) {
            MapObject& part = fitting.emplace_back(shape).outline;
            part.shape = ObjectShape::Polygon;
            part.points = corners.translated(-outline.position);
            part.size = {0, 0};
            part.rotation = 0;
        }
    }
    return fitting;
}

QStringList physicsLayersNamedIn(const Tileset& tileset) {
    QStringList names;
    const auto note = [&](const auto& owners) {
        for (const auto& owner : owners) {
            for (const CollisionShape& shape : owner.collision) {
                if (!shape.physicsLayer.isEmpty())
                    names.append(shape.physicsLayer);
            }
        }
    };
    for (const TileSheet& sheet : tileset.sheets)
        note(sheet.tiles);
    for (const Terrain& terrain : tileset.terrains)
        note(terrain.collision);
    names.removeDuplicates();
    return names;
}

} // namespace tilewright::tiled
