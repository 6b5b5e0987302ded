#include "core/tools/objects/place_tools.h"

#include "core/base/tr.h"
#include "core/edit/layers/layer_list.h"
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

Result<ObjectIds> PlacingTool::addToDraft(MapObject object,
                                          const std::optional<SpritePicture>& sprite) {
    Map& map = freshDraft().map();
    m_layer = host().layer();
    if (sprite) {
        TW_ASSIGN(const TileRef tile, addSprite(map.tileset, *sprite));
        object.tile = Cell::ofTile(tile);
    }
    if (needsNewLayer(object.shape)) {
        TW_ASSIGN(m_layer,
                  addLayer(map,
                           {.name = Tr::tr("Objects"), .content = ObjectLayer{.sortByY = true}},
                           {}));
    }
    return addObjects(map, m_layer, {object});
}

bool PlacingTool::needsNewLayer(ObjectShape shape) const {
    return shape == ObjectShape::Tile &&
           std::ranges::none_of(host().map().layers,
                                [](const Layer& layer) { return layer.as<ObjectLayer>(); });
}

void PlacingTool::showObject(const MapObject& object, const std::optional<SpritePicture>& sprite) {
    if (addToDraft(object, sprite))
        draft().show();
}

void PlacingTool::commitObject(const MapObject& object,
                               const std::optional<SpritePicture>& sprite) {
    if (const Result<ObjectIds> added = addToDraft(object, sprite); host().allows(added)) {
        commitDraft(Tr::tr("Add Object"));
        host().chooseLayer(m_layer);
        host().selectObjects(*added);
    }
    leave();
}

QRectF PlaceTool::boxBetween(const Pointer& start, const Pointer& end) const {
    const Map& map = host().map();
    if (snaps(end) || !isDrag(start, end, host().zoom())) {
        const CellPos from = cellUnder(start);
        return map.pixelRect(CellRect::spanning(
            from, end.shift() ? squaredCorner(from, cellUnder(end)) : cellUnder(end)));
    }
    const QPointF from = snapped(layerPoint(start), map.tileSize, false);
    QPointF way = snappedPoint(end) - from;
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
    const QSizeF size =
        m_sprite ? host().map().pixelRect(CellRect::at({}, m_stamp.named({}).size())).size()
                 : drawnSizeOf(tile.tile(), host().map());
    const QRectF cell = host().map().pixelRect(CellRect::at(cellUnder(pointer)));
    const QPointF free = snappedPoint(pointer) + QPointF(-size.width(), size.height()) / 2;
    return MapObject{.shape = ObjectShape::Tile,
                     .position = snaps(pointer) ? cell.bottomLeft() : free,
                     .size = size,
                     .anchor = {0, 1},
                     .tile = tile};
}

Result<MapObject> PlaceTool::objectBetween(const Pointer& start, const Pointer& end) {
    if (!needsNewLayer(m_shape))
        TW_TRY(checkLayer());
    if (m_shape == ObjectShape::Tile)
        return tileObjectAt(end);
    if (m_shape == ObjectShape::Point)
        return MapObject{.position =
                             snaps(end) ? boxBetween(end, end).center() : snappedPoint(end)};
    const QRectF box = boxBetween(start, end);
    return MapObject{.shape = m_shape, .position = box.topLeft(), .size = box.size()};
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
        if (m_shape == ObjectShape::Rectangle || m_shape == ObjectShape::Ellipse)
            hintSize(object->size);
    }
}

void PlaceTool::release(const Pointer& pointer) {
    if (const Result<MapObject> object = objectBetween(m_start, pointer))
        commitObject(*object, m_sprite);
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
