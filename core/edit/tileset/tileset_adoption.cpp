#include "core/edit/tileset/tileset_adoption.h"

#include "core/edit/rules/rule_edits.h"
#include "core/edit/rules/rule_references.h"
#include "core/edit/types/type_following.h"
#include "core/edit/types/type_transfer.h"
#include "core/model/find_by_id.h"
#include "core/model/value_walk.h"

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
    forEachValue(map, [&](const Value& value, ValueOwner owner) {
        if (value.as<Cell>() && owner <= ValueOwner::Object)
            used.note(*value.as<Cell>());
    });
    return used;
}

bool looksTheSame(const Terrain& one, const Terrain& other) {
    return one.isSetColor == other.isSetColor && one.family == other.family &&
           one.art == other.art &&
           (!one.art.image.isNull() || one.isSetColor || one.name == other.name);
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
        if (terrain.isSetColor)
            continue;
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

/// The set as it is with the sheets' new numbers, less the tiles of sheets that were left behind.
TransitionSet renumbered(TransitionSet set, const Renumbering& renumbering) {
    set.forEachTile([&](Cell& tile) { tile = renumbering.of(tile); });
    set.tiles.removeIf([](const LabelledTile& labelled) { return labelled.tile.isEmpty(); });
    const auto home = renumbering.sheets.find(set.sheet);
    set.sheet = home == renumbering.sheets.end() ? SheetId{} : home->second;
    return set;
}

const TransitionSet* counterpartOf(const TransitionSet& set, const QList<TransitionSet>& present) {
    const auto same = std::ranges::find_if(present, [&](const TransitionSet& other) {
        return other.name == set.name && other.sheet == set.sheet && other.tiles == set.tiles &&
               other.colors.size() == set.colors.size();
    });
    return same == present.end() ? nullptr : &*same;
}

/// Ground has to fill its cells. Other tiles may be meant to be larger than they are.
bool isGroundOfAnotherSize(const TileSheet& sheet, const Tileset& source, QSize cell) {
    const QSize size = sheet.grid.tileSize;
    const auto usesIt = [&](const TransitionSet& set) {
        return std::ranges::any_of(set.tiles, [&](const LabelledTile& labelled) {
            return labelled.tile.tile().sheet == sheet.id;
        });
    };
    return !sheet.isCollection() && size != cell &&
           size.width() * cell.height() == size.height() * cell.width() &&
           std::ranges::any_of(source.sets, usesIt);
}

/// A sheet that is already there takes the newcomer's data for its tiles.
Result<SheetId> addOrUpdate(Tileset& tileset, TileSheet sheet, const QList<TileSheet>& present) {
    const TileSheet* same = counterpartOf(sheet, present);
    if (!same)
        return tileset.addSheet(std::move(sheet));
    TileSheet& known = *tileset.editSheet(same->id);
    known.tiles.insert(sheet.tiles);
    known.turns = sheet.turns;
    if (known.foreign.isEmpty())
        known.foreign = sheet.foreign;
    return known.id;
}

Result<void> adoptSet(Tileset& tileset, const Tileset& source, TransitionSet set) {
    const QList<SetColor> colors = std::exchange(set.colors, {});
    tileset.sets.append(set);
    for (const SetColor& color : colors)
        TW_TRY(tileset.addSetColor(static_cast<int>(tileset.sets.size()) - 1,
                                   *source.terrain(color.terrain), color));
    return {};
}

} // namespace

Cell Renumbering::of(Cell cell) const {
    if (cell.isErased())
        return cell;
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
    UsedArt used = artUsedBy(source);
    Tileset types = typesToBring(source, map.tileset);
    changeTypeTiles(types, [&](Cell tile) {
        used.note(tile);
        return tile;
    });
    Renumbering renumbering;
    TW_TRY(adoptTerrains(map.tileset, source.tileset, used, renumbering));
    std::set<SheetId> added;
    for (TileSheet sheet : source.tileset.sheets) {
        const SheetId id = sheet.id;
        if (const TileSheet* same = counterpartOf(sheet, map.tileset.sheets)) {
            renumbering.sheets[id] = same->id;
        } else if (used.sheets.contains(id)) {
            sheet.scaleToCell = sheet.scaleToCell || (source.tileSize != map.tileSize &&
                                                      sheet.grid.tileSize == source.tileSize);
            TW_ASSIGN(renumbering.sheets[id], map.tileset.addSheet(std::move(sheet)));
            added.insert(id);
        }
    }
    for (const TransitionSet& set : source.tileset.sets) {
        if (added.contains(set.sheet))
            TW_TRY(adoptSet(map.tileset, source.tileset, renumbered(set, renumbering)));
    }
    changeTypeTiles(types, [&](Cell tile) { return renumbering.of(tile); });
    addTypes(map.tileset, types);
    return renumbering;
}

Result<Renumbering> addTileset(Map& map, const Tileset& source) {
    Tileset tileset = map.tileset;
    Renumbering renumbering;
    for (TileSheet sheet : source.sheets) {
        const SheetId id = sheet.id;
        sheet.scaleToCell = sheet.scaleToCell || isGroundOfAnotherSize(sheet, source, map.tileSize);
        TW_ASSIGN(renumbering.sheets[id],
                  addOrUpdate(tileset, std::move(sheet), map.tileset.sheets));
    }
    UsedArt all;
    for (const Terrain& terrain : source.terrains)
        all.terrains.insert(terrain.id);
    TW_TRY(adoptTerrains(tileset, source, all, renumbering));
    for (const TransitionSet& original : source.sets) {
        const TransitionSet set = renumbered(original, renumbering);
        const TransitionSet* same = counterpartOf(set, map.tileset.sets);
        if (!same) {
            TW_TRY(adoptSet(tileset, source, set));
            same = &tileset.sets.last();
        }
        for (int color = 0; color < set.colors.size(); ++color)
            renumbering.terrains[set.colors[color].terrain] = same->colors[color].terrain;
    }
    for (NamedStamp stamp : source.stamps) {
        for (QList<Cell>& row : stamp.rows)
            std::ranges::transform(row, row.begin(),
                                   [&](Cell cell) { return renumbering.of(cell); });
        if (std::ranges::count(tileset.stamps, stamp.rows, &NamedStamp::rows) == 0)
            tileset.stamps.append(stamp);
    }
    for (RuleSet set : source.ruleSets) {
        changeRuleCells(set, [&](Cell cell) { return renumbering.of(cell); });
        // Layers go on drawing by a set that comes again.
        if (RuleSet* same = editById(tileset.ruleSets, set.id); same && same->name == set.name)
            *same = set;
        else
            TW_TRY(addRuleSet(tileset, set));
    }
    Tileset types{.enums = source.enums, .classes = source.classes};
    changeTypeTiles(types, [&](Cell tile) { return renumbering.of(tile); });
    addTypes(tileset, types);
    tileset.physicsLayers += source.physicsLayers;
    tileset.physicsLayers.removeDuplicates();
    followTypes(map, std::exchange(map.tileset, tileset));
    return renumbering;
}

} // namespace tilewright
