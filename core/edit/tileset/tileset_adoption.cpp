#include "core/edit/tileset/tileset_adoption.h"

#include <set>

namespace tilewright {
namespace {

struct UsedArt {
    std::set<TerrainId> terrains;
    std::set<SheetId> sheets;

    void note(Cell cell) {
        if (cell.isTerrain())
            terrains.insert(cell.terrain());
        else if (cell.isTile())
            sheets.insert(cell.tile().sheet);
    }
};

UsedArt artUsedBy(const Map& map) {
    UsedArt used;
    Cell last;
    for (const Layer& layer : map.layers) {
        if (const auto* grid = layer.as<GridLayer>()) {
            grid->cells.forEachChunk([&](ChunkPos, const CellGrid::Chunk& chunk) {
                for (const Cell cell :
                     std::span(chunk.cells).first(chunk.uniform ? 1 : chunkArea)) {
                    if (std::exchange(last, cell) != cell)
                        used.note(cell);
                }
            });
        } else if (const auto* content = layer.as<ObjectLayer>()) {
            for (const MapObject& object : content->objects)
                used.note(object.tile);
        }
    }
    return used;
}

bool looksTheSame(const Terrain& one, const Terrain& other) {
    return one.family == other.family && one.art == other.art;
}

bool looksTheSame(const TileSheet& one, const TileSheet& other) {
    return one.image == other.image && one.grid == other.grid &&
           (!one.isCollection() || one.tiles == other.tiles);
}

/// Of several that look the same, the namesake with the same id is best.
template <typename Item>
const Item* counterpartOf(const Item& item, const QList<Item>& candidates) {
    const auto likeness = [&](const Item& other) {
        return looksTheSame(item, other)
                   ? 1 + (item.id == other.id ? 1 : 0) + (item.name == other.name ? 2 : 0)
                   : 0;
    };
    const auto best = std::ranges::max_element(candidates, {}, likeness);
    return best != candidates.end() && likeness(*best) > 0 ? &*best : nullptr;
}

/// Only joins that involve a newcomer are added, so no shape already on the map changes.
void carryJoins(Tileset& tileset, const Tileset& source, const Renumbering& renumbering,
                const std::set<TerrainId>& newcomers) {
    for (const auto& [from, to] : renumbering.terrains) {
        for (const TerrainId joined : source.terrain(from)->joins.terrains) {
            const auto partner = renumbering.terrains.find(joined);
            if (partner != renumbering.terrains.end() &&
                (newcomers.contains(from) || newcomers.contains(joined)))
                tileset.editTerrain(to)->joins.terrains.append(partner->second);
        }
    }
}

Result<void> adoptTerrains(Tileset& tileset, const Tileset& source, const UsedArt& used,
                           Renumbering& renumbering) {
    const QList<Terrain> present = tileset.terrains;
    std::set<TerrainId> newcomers;
    for (Terrain terrain : source.terrains) {
        const TerrainId id = terrain.id;
        if (const Terrain* same = counterpartOf(terrain, present)) {
            renumbering.terrains[id] = same->id;
        } else if (used.terrains.contains(id)) {
            terrain.joins.terrains.clear();
            terrain.maker.underlay.reset();
            TW_ASSIGN(renumbering.terrains[id], tileset.addTerrain(std::move(terrain)));
            newcomers.insert(id);
        }
    }
    carryJoins(tileset, source, renumbering, newcomers);
    return {};
}

} // namespace

Cell Renumbering::of(Cell cell) const {
    if (cell.isTerrain()) {
        const auto found = terrains.find(cell.terrain());
        return found == terrains.end()
                   ? Cell()
                   : Cell::ofTerrain(found->second, cell.shape(), cell.isPinned());
    }
    const auto found = cell.isTile() ? sheets.find(cell.tile().sheet) : sheets.end();
    return found == sheets.end() ? Cell()
                                 : Cell::ofTile({found->second, cell.tile().pos}, cell.flips());
}

Result<Renumbering> adoptTileset(Map& map, const Map& source) {
    const UsedArt used = artUsedBy(source);
    Renumbering renumbering;
    TW_TRY(adoptTerrains(map.tileset, source.tileset, used, renumbering));
    for (TileSheet sheet : source.tileset.sheets) {
        const SheetId id = sheet.id;
        if (const TileSheet* same = counterpartOf(sheet, map.tileset.sheets)) {
            renumbering.sheets[id] = same->id;
        } else if (used.sheets.contains(id)) {
            sheet.scaleToCell = sheet.scaleToCell || (source.tileSize != map.tileSize &&
                                                      sheet.grid.tileSize == source.tileSize);
            TW_ASSIGN(renumbering.sheets[id], map.tileset.addSheet(std::move(sheet)));
        }
    }
    return renumbering;
}

} // namespace tilewright
