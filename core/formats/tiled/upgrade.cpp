#include "core/formats/tiled/upgrade.h"

#include "core/collision/tile_collision.h"
#include "core/formats/tiled/parts/collision_groups.h"
#include "core/formats/tiled/parts/fields.h"
#include "core/formats/tiled/parts/layer_effects.h"
#include "core/formats/tiled/parts/objects.h"

namespace tilewright::tiled {
namespace {

template <typename Owner, typename Take>
void takeKept(Owner& owner, Take take) {
    if (!cameFromTiled(owner.foreign))
        return;
    const QJsonObject before = keptIn(owner.foreign);
    QJsonObject kept = before;
    take(kept, owner);
    if (kept.isEmpty() && !before.isEmpty())
        owner.foreign.remove(foreignKey);
    else if (kept != before)
        owner.foreign.insert(foreignKey, kept);
}

void takeOrigin(QJsonObject& kept, Map& map) {
    const QJsonValue origin = kept.value("origin");
    const auto along = [&](int axis) {
        return std::clamp(origin[axis].toInt(), -(1 << 28), 1 << 28);
    };
    // An origin of zero shifts nothing, so such a file can stay in version 1.
    if (along(0) == 0 && along(1) == 0)
        return;
    map.origin = CellPos{along(0), along(1)};
    kept.remove("origin");
}

constexpr auto takeClass = [](QJsonObject& kept, auto& owner) {
    owner.className = kept.take("class").toString(owner.className);
};

void upgradeSheet(TileSheet& sheet) {
    takeKept(sheet, takeClass);
    for (auto [pos, tile] : sheet.tiles.asKeyValueRange()) {
        const QSize size = sizeOfTile(sheet, pos);
        takeKept(tile, [&](QJsonObject& kept, TileData& data) {
            if (!kept.value("objectgroup")["objects"].isArray() || !data.collision.isEmpty())
                return;
            // Ticking or clearing Solid used to replace the shapes.
            if (data.solid == coversTile(kept.value("objectgroup"), size))
                takeCollision(kept, data, size, sheet.image.path);
            else if (data.solid)
                kept.remove("objectgroup");
        });
    }
}

/// The first tiles of a terrain's atlas are its shapes.
void takeShapesCollision(QJsonObject& kept, Terrain& terrain) {
    const QSize size = terrain.art.grid.tileSize;
    for (int shape = 0; shape < terrain.shapeCount(); ++shape) {
        const QString key = QString::number(shape);
        QJsonObject tile = kept.value(key).toObject();
        if (!tile.contains("objectgroup") || ownCollisionOf(terrain, shape))
            continue;
        TileData data;
        takeCollision(tile, data, size, terrain.art.image.path);
        terrain.collision.append({shape, shapesOf(data, size)});
        tile.remove("objectgroup");
        kept.insert(key, tile.isEmpty() ? QJsonValue(QJsonValue::Undefined) : tile);
    }
}

} // namespace

void upgradeKeptData(Map& map) {
    const bool hadParallax = hasParallax(map);
    for (Layer& layer : map.layers) {
        takeKept(layer, takeLayerEffects);
        if (auto* content = layer.as<ObjectLayer>()) {
            for (MapObject& object : content->objects)
                takeKept(object, takeObjectLooks);
        }
    }
    takeKept(map, [&](QJsonObject& kept, Map&) {
        takeOrigin(kept, map);
        takeMapEffects(kept, map, !hadParallax && hasParallax(map));
    });
    Tileset& tileset = map.tileset;
    std::ranges::for_each(tileset.sheets, upgradeSheet);
    for (TransitionSet& set : tileset.sets)
        takeKept(set, takeClass);
    for (Terrain& terrain : tileset.terrains) {
        takeKept(terrain, takeClass);
        takeKept(terrain, takeShapesCollision);
    }
    tileset.physicsLayers += physicsLayersNamedIn(tileset);
    tileset.physicsLayers.removeDuplicates();
}

} // namespace tilewright::tiled
