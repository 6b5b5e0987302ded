#include "core/edit/tileset/tileset_change.h"

#include "core/edit/cells/painting.h"
#include "core/edit/map/rule_changes.h"
#include "core/edit/types/type_following.h"
#include "core/grid/shapes/flood.h"

#include <bitset>

namespace tilewright {

void changeTileset(Map& map, const Tileset& tileset) {
    std::bitset<limits::terrains> cameOrWent;
    for (const Terrain& terrain : std::as_const(map.tileset.terrains))
        cameOrWent.flip(static_cast<std::size_t>(terrain.id));
    for (const Terrain& terrain : tileset.terrains)
        cameOrWent.flip(static_cast<std::size_t>(terrain.id));
    changeTerrains(map, tileset.terrains);
    followTypes(map, std::exchange(map.tileset, tileset));
    if (cameOrWent.none())
        return;
    const CellSet everywhere(map.bounds());
    for (const Layer& layer : QList(map.layers)) {
        if (const auto* grid = layer.as<GridLayer>()) {
            CellSet affected = matchingCells(grid->cells, everywhere, [&](Cell cell) {
                return cell.isTerrain() && cameOrWent[static_cast<std::size_t>(cell.terrain())];
            });
            // A shape means nothing without its terrain.
            writeCells(map, layer.id, std::move(affected),
                       [](CellPos, Cell cell) { return cell.kind(); });
        }
    }
}

} // namespace tilewright
