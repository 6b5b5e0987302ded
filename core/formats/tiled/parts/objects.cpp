#include "core/formats/tiled/parts/objects.h"

#include "core/formats/tiled/parts/fields.h"

namespace tilewright::tiled {
namespace {

/// Kept for a tile object that states no size, and so has its tile's whatever that becomes.
constexpr const char* sizelessKey = "sizeless";

/// The point of an object that Tiled's x and y give, as a share of its size.
QPointF tiledAnchor(const MapObject& object, const Tileset& tileset) {
    if (object.shape != ObjectShape::Tile || !object.tile.isTile())
        return {};
    const TileSheet* sheet = tileset.sheet(object.tile.tile().sheet);
    const QString alignment =
        sheet ? keptIn(sheet->foreign).value("objectalignment").toString() : QString();
    if (alignment.isEmpty() || alignment == "unspecified")
        return {0, 1};
    const auto along = [&](QStringView start, QStringView end) {
        return alignment.contains(start) ? 0 : alignment.contains(end) ? 1 : 0.5;
    };
    return {along(u"left", u"right"), along(u"top", u"bottom")};
}

QPolygonF polygonFrom(const QJsonValue& points) {
    QPolygonF polygon;
    for (const QJsonValue point : points.toArray())
        polygon.append(bounded({point["x"].toDouble(), point["y"].toDouble()}));
    return polygon;
}

QJsonArray pointElements(const QPolygonF& polygon) {
    QJsonArray points;
    for (const QPointF point : polygon)
        points.append(QJsonObject{{"x", point.x()}, {"y", point.y()}});
    return points;
}

ObjectShape takeShape(QJsonObject& element, MapObject& object) {
    const bool isPoint = element.take("point").toBool();
    const bool isEllipse = element.take("ellipse").toBool();
    if (object.tile.isTile())
        return ObjectShape::Tile;
    if (element.contains("text")) {
        QJsonObject style = element.take("text").toObject();
        object.text = style.take("text").toString();
        element["text"] = style;
        return ObjectShape::Text;
    }
    if (element.contains("polygon")) {
        object.points = polygonFrom(element.take("polygon"));
        return ObjectShape::Polygon;
    }
    if (element.contains("polyline")) {
        object.points = polygonFrom(element.take("polyline"));
        return ObjectShape::Polyline;
    }
    return isPoint ? ObjectShape::Point : isEllipse ? ObjectShape::Ellipse : ObjectShape::Rectangle;
}

void putShape(QJsonObject& element, const MapObject& object) {
    QJsonObject style = element.take("text").toObject();
    switch (object.shape) {
    case ObjectShape::Point:
        element["point"] = true;
        break;
    case ObjectShape::Ellipse:
        element["ellipse"] = true;
        break;
    case ObjectShape::Polygon:
        element["polygon"] = pointElements(object.points);
        break;
    case ObjectShape::Polyline:
        element["polyline"] = pointElements(object.points);
        break;
    case ObjectShape::Text:
        style["text"] = object.text;
        element["text"] = style;
        break;
    case ObjectShape::Rectangle:
    case ObjectShape::Capsule:
    case ObjectShape::Tile:
        break;
    }
}

} // namespace

MapObject objectFrom(QJsonObject element, Cell tile, const Tileset& tileset, const QString& owner) {
    MapObject object;
    object.id = ObjectId{element.take("id").toInt()};
    object.name = element.take("name").toString();
    object.className = takeTypeName(element);
    object.position = {element.take("x").toDouble(), element.take("y").toDouble()};
    object.size = {bounded(element.take("width").toDouble()),
                   bounded(element.take("height").toDouble())};
    object.rotation = bounded(element.take("rotation").toDouble());
    object.visible = element.take("visible").toBool(true);
    object.tile = tile;
    object.shape = takeShape(element, object);
    object.anchor = tiledAnchor(object, tileset);
    if (tile.isTile()) {
        const QSize natural = sizeOfTile(*tileset.sheet(tile.tile().sheet), tile.tile().pos);
        if (object.size.isNull())
            element[sizelessKey] = true;
        object.size = {object.size.width() == 0 ? natural.width() : object.size.width(),
                       object.size.height() == 0 ? natural.height() : object.size.height()};
    }
    object.properties = takeProperties(element, owner);
    object.foreign = keep(element);
    return object;
}

QJsonObject objectElement(const MapObject& object, const Tileset& tileset, const QString& owner) {
    const bool hasCorners =
        object.shape == ObjectShape::Polygon || object.shape == ObjectShape::Polyline;
    const QPointF shift = hasCorners ? QPointF() : tiledAnchor(object, tileset) - object.anchor;
    const QPointF position = object.transform().map(
        QPointF(shift.x() * object.size.width(), shift.y() * object.size.height()));
    QJsonObject element = keptIn(object.foreign);
    element["id"] = static_cast<int>(object.id);
    element["name"] = object.name;
    element["type"] = object.className;
    element["x"] = position.x();
    element["y"] = position.y();
    const TileSheet* sheet =
        object.tile.isTile() ? tileset.sheet(object.tile.tile().sheet) : nullptr;
    const bool isSizeless = element.take(sizelessKey).toBool() && sheet &&
                            object.size == sizeOfTile(*sheet, object.tile.tile().pos);
    element["width"] = isSizeless ? 0 : object.size.width();
    element["height"] = isSizeless ? 0 : object.size.height();
    element["rotation"] = object.rotation;
    element["visible"] = object.visible;
    putShape(element, object);
    putProperties(element, object.properties, owner);
    return element;
}

QJsonObject collisionElement(const QList<QRect>& areas) {
    QJsonArray objects;
    for (const QRect area : areas) {
        const MapObject rectangle{.id = static_cast<ObjectId>(objects.size() + 1),
                                  .shape = ObjectShape::Rectangle,
                                  .position = area.topLeft(),
                                  .size = area.size()};
        objects.append(objectElement(rectangle, {}, {}));
    }
    return {{"type", "objectgroup"},
            {"draworder", "index"},
            {"name", ""},
            {"opacity", 1},
            {"visible", true},
            {"x", 0},
            {"y", 0},
            {"objects", objects}};
}

bool coversTile(const QJsonValue& collision, QSize tileSize) {
    const QJsonArray objects = collision["objects"].toArray();
    if (objects.size() != 1)
        return false;
    const MapObject only = objectFrom(objects[0].toObject(), {}, {}, {});
    return only.shape == ObjectShape::Rectangle && only.bounds() == QRectF({}, tileSize);
}

QSize sizeOfTile(const TileSheet& sheet, TilePos pos) {
    if (!sheet.isCollection())
        return sheet.grid.tileSize;
    const TileData data = sheet.tiles.value(pos);
    const QJsonObject kept = keptIn(data.foreign);
    return data.imageRect.isEmpty() ? QSize(kept["imagewidth"].toInt(), kept["imageheight"].toInt())
                                    : data.imageRect.size();
}

} // namespace tilewright::tiled
