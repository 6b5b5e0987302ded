#include "core/formats/rpgmaker/edit_rules.h"

#include "core/base/tr.h"
#include "core/formats/rpgmaker/events.h"
#include "core/formats/rpgmaker/passages.h"
#include "core/formats/rpgmaker/planes.h"
#include "core/grid/shapes/flood.h"

namespace tilewright::rpgmaker {
namespace {

tl::unexpected<Error> refusedEdit(const QString& text) {
    return fail(ErrorCode::Unsupported, text);
}

bool haveSameSettings(const Map& one, const Map& other) {
    const auto settings = [](const Map& map) {
        return std::tie(map.tileSize, map.seed, map.background, map.className, map.properties);
    };
    return settings(one) == settings(other);
}

/// Hiding, locking and fading a layer are ways of looking at it, and are let through.
bool haveSameLayers(const Map& one, const Map& other) {
    return std::ranges::equal(one.layers, other.layers, {}, &Layer::id, &Layer::id) &&
           std::ranges::equal(one.layers, other.layers, [](const Layer& a, const Layer& b) {
               const auto settings = [](const Layer& layer) {
                   return std::tie(layer.name, layer.className, layer.offset, layer.tint,
                                   layer.properties);
               };
               return settings(a) == settings(b);
           });
}

Tileset withoutPassages(Tileset tileset) {
    for (Terrain& terrain : tileset.terrains)
        terrain.solid = terrain.maker.table = false;
    for (TileSheet& sheet : tileset.sheets) {
        for (TileData& tile : sheet.tiles)
            tile.solid = false;
        sheet.tiles.removeIf([](auto tile) { return tile.value() == TileData(); });
    }
    return tileset;
}

Result<void> checkTilesetEdit(const Map& before, const Map& edited) {
    // Stamps are tools at hand, and no part of the map.
    Tileset tileset = edited.tileset;
    tileset.stamps = before.tileset.stamps;
    if (tileset == before.tileset)
        return {};
    if (withoutPassages(tileset) != withoutPassages(before.tileset))
        return refusedEdit(
            Tr::tr("An RPG Maker map can use only its project's tileset, as it is."));
    if (passagesOf(edited) == passagesOf(before))
        return refusedEdit(Tr::tr("The project has no place for this tile's passability."));
    return {};
}

} // namespace

Result<void> admitEdit(const Map& before, Map& edited) {
    const std::optional<Maker> maker = makerOf(edited);
    if (!maker)
        return {};
    const bool keepsOutside = edited.outside == before.outside ||
                              edited.outside == Outside::Joined ||
                              (maker != Maker::Xp && edited.outside != Outside::Open);
    if (!keepsOutside || !haveSameSettings(before, edited))
        return refusedEdit(Tr::tr("An RPG Maker map has no such setting."));
    if (!haveSameLayers(before, edited))
        return refusedEdit(Tr::tr("The layers of an RPG Maker map are fixed."));
    TW_TRY(checkTilesetEdit(before, edited));
    for (int index = 0; index < edited.layers.size(); ++index) {
        const Layer& former = before.layers[index];
        const Layer& layer = std::as_const(edited).layers[index];
        if (const auto* grid = layer.as<GridLayer>()) {
            TW_TRY(checkCells(edited, layer,
                              differingCells(grid->cells, former.as<GridLayer>()->cells)));
        } else if (layer.as<ObjectLayer>() && layer != former) {
            TW_TRY(settleEvents(edited, layer.id, before));
        }
    }
    return {};
}

} // namespace tilewright::rpgmaker
