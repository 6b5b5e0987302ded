#include "core/collision/collision_edits.h"

#include "core/collision/polygons.h"
#include "core/collision/tile_collision.h"

#include <set>

namespace tilewright {
namespace {

void changeTileData(Tileset& tileset, TileRef tile, const std::function<void(TileData&)>& change) {
    QMap<TilePos, TileData>& tiles = tileset.editSheet(tile.sheet)->tiles;
    change(tiles[tile.pos]);
    if (tiles[tile.pos] == TileData())
        tiles.remove(tile.pos);
}

} // namespace

QSize artSizeOf(Cell tile, const Tileset& tileset, const TileAtlas& atlas) {
    return tile.isTerrain() ? tileset.terrain(tile.terrain())->art.grid.tileSize
                            : artSizeOf(*tileset.sheet(tile.tile().sheet), tile.tile().pos, atlas);
}

Collision editableCollisionOf(Cell tile, const Tileset& tileset, const TileAtlas& atlas) {
    const QSize size = artSizeOf(tile, tileset, atlas);
    if (tile.isTerrain())
        return collisionOf(ShownTile(tile), *tileset.terrain(tile.terrain()), size);
    const TileData data = tileset.sheet(tile.tile().sheet)->tiles.value(tile.tile().pos);
    return data.solid && data.collision.isEmpty() ? Collision{boxShape(QRect({}, size))}
                                                  : data.collision;
}

void setCollision(Tileset& tileset, Cell tile, Collision collision, const TileAtlas& atlas) {
    numberShapes(collision);
    if (tile.isTerrain()) {
        Terrain& terrain = *tileset.editTerrain(tile.terrain());
        terrain.collision.removeIf(
            [tile](const ShapeCollision& own) { return own.shape == tile.shape(); });
        if (terrain.solid || !collision.isEmpty())
            terrain.collision.insert(std::ranges::lower_bound(terrain.collision, tile.shape(), {},
                                                              &ShapeCollision::shape),
                                     {tile.shape(), collision});
        return;
    }
    CollisionShape whole = boxShape(QRect({}, artSizeOf(tile, tileset, atlas)));
    whole.outline.id = collision.value(0).outline.id;
    changeTileData(tileset, tile.tile(), [&](TileData& data) {
        data.solid = collision == Collision{whole};
        data.collision = data.solid ? Collision() : collision;
    });
}

void numberShapes(Collision& collision) {
    std::set<ObjectId> taken{ObjectId{}};
    int highest = 0;
    for (const CollisionShape& shape : std::as_const(collision))
        highest = std::max(highest, static_cast<int>(shape.outline.id));
    for (CollisionShape& shape : collision) {
        if (!taken.insert(shape.outline.id).second)
            shape.outline.id = ObjectId{++highest};
    }
}

void carryCollision(Terrain& terrain, Family formerFamily, QSize formerTileSize) {
    if (terrain.family != formerFamily && !terrain.collision.isEmpty()) {
        terrain.solid =
            terrain.solid || std::ranges::any_of(terrain.collision, [](const ShapeCollision& own) {
                return !own.collision.isEmpty();
            });
        terrain.collision.clear();
    }
    for (ShapeCollision& own : terrain.collision)
        own.collision = resized(own.collision, formerTileSize, terrain.art.grid.tileSize);
}

Collision resized(Collision collision, QSize from, QSize to) {
    for (CollisionShape& shape : collision)
        shape.outline =
            transformed(shape.outline, QTransform::fromScale(1.0 * to.width() / from.width(),
                                                             1.0 * to.height() / from.height()));
    return collision;
}

void setAnimation(Tileset& tileset, TileRef tile, const QList<TileFrame>& frames) {
    changeTileData(tileset, tile, [&](TileData& data) { data.animation = frames; });
}

void renamePhysicsLayer(Tileset& tileset, const QString& from, const QString& to) {
    std::ranges::replace(tileset.physicsLayers, from, to);
    tileset.physicsLayers.removeAll(QString());
    tileset.physicsLayers.removeDuplicates();
    const auto follow = [&](Collision& collision) {
        // What does not change stays shared with undo's copies.
        if (std::ranges::count(std::as_const(collision), from, &CollisionShape::physicsLayer) == 0)
            return;
        for (CollisionShape& shape : collision) {
            if (shape.physicsLayer == from)
                shape.physicsLayer = to;
        }
    };
    for (Terrain& terrain : tileset.terrains) {
        for (ShapeCollision& own : terrain.collision)
            follow(own.collision);
    }
    for (TileSheet& sheet : tileset.sheets) {
        for (TileData& data : sheet.tiles)
            follow(data.collision);
    }
}

} // namespace tilewright
