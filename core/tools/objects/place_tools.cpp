#include "core/tools/objects/place_tools.h"

#include "core/base/tr.h"
#include "core/edit/layers/layer_list.h"
#include "core/edit/types/placing.h"
#include "core/model/ground.h"
#include "core/model/typed_values.h"
#include "core/tools/paint/ink_tool.h"
#include "core/tools/select/select_tools.h"

namespace tilewright {
namespace {

constexpr int largestSideOfObject = 64;

QSizeF drawnSizeOf(TileRef tile, const Map& map) {
    const TileSheet* sheet = map.tileset.sheet(tile.sheet);
    if (!sheet || sheet->scaleToCell)
        return map.tileSize;
    const QRect own = sheet->tiles.value(tile.pos).imageRect;
    return sheet->isCollection() && !own.isEmpty() ? own.size() : sheet->grid.tileSize;
}

/// Of several, another after each edit.
CellBlock stampToPlace(ToolHost& host) {
    const QList<CellBlock> stamps = host.stamps();
    return stamps[strokeSeed(host.document()) % stamps.size()];
}

} // namespace

Result<ObjectId> PlacingTool::addToDraft(MapObject object,
                                         const std::optional<SpritePicture>& sprite) {
    Map& map = freshDraft().map();
    m_layer = host().layer();
    if (sprite) {
        TW_ASSIGN(const TileRef tile, addSprite(map.tileset, *sprite));
        object.tile = Cell::ofTile(tile);
    }
    if (needsNewLayer(object)) {
        TW_ASSIGN(m_layer,
                  addLayer(map,
                           {.name = Tr::tr("Objects"), .content = ObjectLayer{.sortByY = true}},
                           {}));
    }
    const ObjectId id = placeObjectOfType(map, m_layer, object);
    if (id == ObjectId{})
        return fail(ErrorCode::InvalidArgument,
                    Tr::tr("The map has as many of “%1” as it may, on a locked layer.")
                        .arg(classOf(map.tileset, object)));
    return id;
}

bool PlacingTool::needsNewLayer(const MapObject& object) const {
    return (object.shape == ObjectShape::Tile || !object.className.isEmpty()) &&
           std::ranges::none_of(host().map().layers,
                                [](const Layer& layer) { return layer.as<ObjectLayer>(); });
}

Result<void> PlacingTool::checkLayerFor(const MapObject& object) const {
    return needsNewLayer(object) ? Result<void>() : checkLayer();
}

void PlacingTool::showObject(const MapObject& object, const std::optional<SpritePicture>& sprite) {
    if (addToDraft(object, sprite))
        draft().show();
}

ObjectId PlacingTool::commitObject(const MapObject& object,
                                   const std::optional<SpritePicture>& sprite) {
    const Result<ObjectId> added = addToDraft(object, sprite);
    if (host().allows(added)) {
        commitDraft(Tr::tr("Add Object"));
        host().chooseLayer(m_layer);
        host().selectObjects({*added});
    }
    leave();
    return added.value_or(ObjectId{});
}

QRectF PlaceTool::boxBetween(const Pointer& start, const Pointer& end) const {
    const Map& map = host().map();
    const QTransform toGround =
        m_shape == ObjectShape::Text ? QTransform() : groundToPixels(map.lattice()).inverted();
    if (snaps(end) || !isDrag(start, end, host().zoom())) {
        const CellPos from = cellUnder(start);
        const CellRect cells = CellRect::spanning(
            from, end.shift() ? squaredCorner(from, cellUnder(end)) : cellUnder(end));
        return toGround.map(map.lattice().outlineOf(cells)).boundingRect();
    }
    const QPointF from = snapped(toGround.map(layerPoint(start)), map.tileSize, false);
    QPointF way = snapped(toGround.map(layerPoint(end)), map.tileSize, false) - from;
    if (const double side = std::max(std::abs(way.x()), std::abs(way.y())); end.shift())
        way = {std::copysign(side, way.x()), std::copysign(side, way.y())};
    return QRectF(from, from + way).normalized();
}

Result<void> PlaceTool::followStamp() {
    const CellBlock stamp = stampToPlace(host());
    const Tileset& tileset = host().map().tileset;
    if (m_sprite && stamp == m_stamp && tileset.sheets == m_sheets)
        return {};
    m_sprite.reset();
    if (stamp.isSingle() && stamp.cells.at({}).isTile())
        return {};
    if (std::max(stamp.size.width, stamp.size.height) > largestSideOfObject) {
        return fail(
            ErrorCode::TooLarge,
            Tr::tr("An object can be made of at most %1x%1 tiles.").arg(largestSideOfObject));
    }
    TW_ASSIGN(m_sprite, pictureOfStamp(stamp.named({}), tileset, host().map().tileSize));
    m_stamp = stamp;
    m_sheets = tileset.sheets;
    return {};
}

Result<MapObject> PlaceTool::tileObjectAt(const Pointer& pointer) {
    TW_TRY(followStamp());
    const Cell tile = m_sprite ? Cell() : stampToPlace(host()).cells.at({});
    const Map& map = host().map();
    const CellRect pieces = CellRect::at({}, m_stamp.named({}).size());
    const QSizeF size =
        m_sprite ? Lattice(map.tileSize).pixelsOf(pieces).size() : drawnSizeOf(tile.tile(), map);
    const QRectF cell(map.lattice().originOf(cellUnder(pointer)), map.tileSize);
    const QPointF free = snappedPoint(pointer) + QPointF(-size.width(), size.height()) / 2;
    return MapObject{.shape = ObjectShape::Tile,
                     .position = snaps(pointer) ? cell.bottomLeft() : free,
                     .size = size,
                     .anchor = {0, 1},
                     .tile = tile};
}

Result<MapObject> PlaceTool::objectBetween(const Pointer& start, const Pointer& end) {
    TW_TRY(checkLayerFor({.shape = m_shape}));
    if (m_shape == ObjectShape::Tile)
        return tileObjectAt(end);
    if (m_shape == ObjectShape::Point)
        return MapObject{.position = snappedToMiddle(layerPoint(end), host().map(), snaps(end))};
    const QRectF box = boxBetween(start, end);
    MapObject object{.shape = m_shape, .position = box.topLeft(), .size = box.size()};
    layOnGround(object, host().map().lattice());
    if (object.isSlanted())
        object.position = groundToPixels(host().map().lattice()).map(object.position);
    return object;
}

void PlaceTool::hover(const Pointer& pointer) {
    const Result<MapObject> object = objectBetween(pointer, pointer);
    editHints() = {.forbidden = !object};
    if (object)
        showObject(*object, m_sprite);
    else
        dropDraft();
}

bool PlaceTool::press(const Pointer& pointer) {
    m_start = pointer;
    hover(pointer);
    return host().allows(objectBetween(pointer, pointer));
}

void PlaceTool::drag(const Pointer& pointer) {
    if (const Result<MapObject> object = objectBetween(m_start, pointer)) {
        showObject(*object, m_sprite);
        if (object->shape != ObjectShape::Tile && !object->size.isEmpty())
            hintSize(object->size);
    }
}

void PlaceTool::release(const Pointer& pointer) {
    if (const Result<MapObject> object = objectBetween(m_start, pointer))
        commitObject(*object, m_sprite);
}

ObjectHit TextTool::textUnder(const Pointer& pointer) const {
    const ObjectHit hit = objectUnder(pointer);
    return hit && hit.object->shape == ObjectShape::Text ? hit : ObjectHit();
}

Result<MapObject> TextTool::objectBetween(const Pointer& start, const Pointer& end) {
    TW_TRY(checkLayer());
    const bool wraps = isDrag(start, end, host().zoom());
    const int pixelSize = std::max(TextStyle().pixelSize, host().map().tileSize.height() / 2);
    QRectF box = boxBetween(start, end);
    if (!wraps && !snaps(end))
        box.moveTopLeft(snappedPoint(end));
    return MapObject{.shape = ObjectShape::Text,
                     .position = box.topLeft(),
                     .size = box.size().expandedTo(QSize(pixelSize * 3, pixelSize * 3 / 2)),
                     .text = Tr::tr("Text"),
                     .textStyle = {.pixelSize = pixelSize, .color = 0xffffffff, .wrap = wraps}};
}

void TextTool::hover(const Pointer& pointer) {
    if (textUnder(pointer))
        leave();
    else
        PlaceTool::hover(pointer);
}

bool TextTool::press(const Pointer& pointer) {
    const ObjectHit hit = textUnder(pointer);
    if (!hit)
        return PlaceTool::press(pointer);
    const ObjectId id = hit.object->id;
    host().chooseLayer(hit.layer);
    host().selectObjects({id});
    if (host().allows(checkLayer()))
        host().editText(id);
    return false;
}

void TextTool::release(const Pointer& pointer) {
    const Result<MapObject> object = objectBetween(pressedAt(), pointer);
    if (const ObjectId id = object ? commitObject(*object) : ObjectId{}; id != ObjectId{})
        host().editText(id);
}

Result<MapObject> TypeTool::objectBetween(const Pointer& start, const Pointer& end) {
    const Map& map = host().map();
    const ClassType* type = map.tileset.classType(host().objectType());
    if (!type)
        return fail(ErrorCode::InvalidArgument,
                    Tr::tr("Choose an object type in the palette first."));
    MapObject object = objectOfType(*type);
    TW_TRY(checkLayerFor(object));
    const bool isPoint = object.shape == ObjectShape::Point;
    const bool isDraggedOut =
        !isPoint && !hasCorners(object) && object.shape != ObjectShape::Tile &&
        isDrag(start, end, host().zoom()) && cellUnder(start) != cellUnder(end);
    const QRectF box = isDraggedOut ? boxBetween(start, end) : boxBetween(end, end);
    if (isDraggedOut)
        object.size = box.size();
    const QPointF pivot = isPoint ? QPointF(0.5, 0.5) : object.anchor;
    object.position = isDraggedOut || snaps(end) ? box.topLeft() + QPointF(pivot.x() * box.width(),
                                                                           pivot.y() * box.height())
                                                 : snappedPoint(end);
    return object;
}

void PolygonTool::hover(const Pointer& pointer) {
    editHints() = {.forbidden = !checkLayer()};
    if (hints().forbidden)
        return;
    const QPointF next = snappedPoint(pointer);
    const QPointF reach(tolerance() / 2, tolerance() / 2);
    editHints().guides = {QPolygonF(m_corners) << next,
                          QPolygonF(QRectF(next - reach, next + reach))};
}

bool PolygonTool::press(const Pointer& pointer) {
    if (!host().allows(checkLayer()))
        return false;
    const auto isOn = [&](QPointF corner) {
        return corner == snappedPoint(pointer) ||
               QLineF(corner, layerPoint(pointer)).length() <= tolerance();
    };
    if (m_corners.size() >= 3 && isOn(m_corners.first()))
        finish(ObjectShape::Polygon);
    else if (m_corners.isEmpty() || !isOn(m_corners.last()))
        m_corners << snappedPoint(pointer);
    else if (m_corners.size() >= 2)
        finish(ObjectShape::Polyline);
    hover(pointer);
    return false;
}

bool PolygonTool::confirm() {
    if (m_corners.size() < 2)
        return false;
    finish(m_corners.size() >= 3 ? ObjectShape::Polygon : ObjectShape::Polyline);
    return true;
}

void PolygonTool::finish(ObjectShape shape) {
    const QPolygonF corners = std::exchange(m_corners, {});
    commitObject({.shape = shape,
                  .position = corners.first(),
                  .points = corners.translated(-corners.first())});
}

} // namespace tilewright
