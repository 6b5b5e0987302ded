#include "core/edit/tileset/palette_list.h"

#include "core/edit/cells/painting.h"
#include "core/edit/objects/references.h"
#include "core/edit/rules/rule_references.h"
#include "core/edit/tileset/set_edits.h"
#include "core/edit/types/type_transfer.h"
#include "core/grid/shapes/flood.h"
#include "core/model/find_by_id.h"
#include "core/terrain/resolver.h"

namespace tilewright {
namespace {

template <typename Matches>
Result<void> eraseEverywhere(Map& map, TaskPart task, Matches matches) {
    const CellSet everywhere(map.bounds());
    const Map before = map;
    for (int index = 0; index < map.layers.size(); ++index) {
        TW_TRY(task.advance(index, map.layers.size()));
        map.layers[index].visit(
            [&](GridLayer& grid) {
                const CellSet found = matchingCells(grid.cells, everywhere, matches);
                fillCells(grid.cells, found, {});
                resolveAround(map, grid.cells, found);
            },
            [&](ObjectLayer& content) {
                content.objects.removeIf(
                    [&](const MapObject& object) { return matches(object.tile); });
            },
            [](const ImageLayer&) {}, [](const GroupLayer&) {});
    }
    dropLostReferences(map, before);
    for (RuleSet& set : map.tileset.ruleSets)
        changeRuleCells(set, [&](Cell cell) { return matches(cell) ? Cell() : cell; });
    const auto emptied = [&](const Value& value) {
        const auto* tile = value.as<Cell>();
        return tile && matches(*tile) ? std::optional<Value::Data>(Cell()) : std::nullopt;
    };
    changeValues(map, emptied);
    changeValues(map.tileset, emptied);
    changeTypePictures(map.tileset, [&](Cell tile) { return matches(tile) ? Cell() : tile; });
    return {};
}

template <typename Matches>
void removeStampsWith(Tileset& tileset, Matches matches) {
    tileset.stamps.removeIf([&](const NamedStamp& stamp) {
        return std::ranges::any_of(
            stamp.rows, [&](const QList<Cell>& row) { return std::ranges::any_of(row, matches); });
    });
}

} // namespace

Result<void> removeTerrain(Map& map, TerrainId terrain, TaskPart task) {
    const Tileset before = map.tileset;
    TW_TRY(eraseEverywhere(map, task, [terrain](Cell cell) { return cell.holds(terrain); }));
    removeStampsWith(map.tileset, [terrain](Cell cell) { return cell.holds(terrain); });
    removeSetColor(map.tileset, terrain);
    map.tileset.terrains.removeIf([terrain](const Terrain& known) { return known.id == terrain; });
    map.tileset.retireIdsOf(before);
    for (Terrain& other : map.tileset.terrains) {
        other.joins.terrains.removeAll(terrain);
        if (other.maker.underlay == terrain)
            other.maker.underlay.reset();
    }
    return {};
}

Result<void> removeSheet(Map& map, SheetId sheet, TaskPart task) {
    const Tileset before = map.tileset;
    TW_TRY(eraseEverywhere(
        map, task, [sheet](Cell cell) { return cell.isTile() && cell.tile().sheet == sheet; }));
    removeStampsWith(map.tileset,
                     [sheet](Cell cell) { return cell.isTile() && cell.tile().sheet == sheet; });
    removeSheetFromSets(map.tileset, sheet);
    map.tileset.sheets.removeIf([sheet](const TileSheet& known) { return known.id == sheet; });
    map.tileset.retireIdsOf(before);
    return {};
}

} // namespace tilewright
