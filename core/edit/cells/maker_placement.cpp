#include "core/edit/cells/maker_placement.h"

#include "core/edit/cells/painting.h"
#include "core/model/maker_map.h"

namespace tilewright {
namespace {

const Terrain* terrainHeldBy(const Map& map, Cell cell) {
    return cell.isTerrain() ? map.tileset.terrain(cell.terrain()) : nullptr;
}

GridRole roleFor(Cell kind) {
    if (kind.isTile() && kind.tile().sheet == makerShadowSheet)
        return GridRole::Shadows;
    const bool isRegion = kind.isTile() && kind.tile().sheet == makerRegionSheet;
    return isRegion ? GridRole::Regions : GridRole::Tiles;
}

/// A locked layer is left alone, as it is when it is painted on directly.
void putOnPlane(Map& map, LayerId plane, const CellSet& cells, Cell kind) {
    if (!map.styleOf(*map.layer(plane)).locked)
        writeCells(map, plane, cells, [kind](CellPos, Cell) { return kind; });
}

template <typename Test>
CellSet cellsWhere(const CellGrid& grid, const CellSet& cells, Test test) {
    CellSet found;
    cells.forEach([&](CellPos pos) {
        if (test(grid.at(pos)))
            found.add(pos);
    });
    return found;
}

} // namespace

bool paintAsMakerDoes(Map& map, LayerId layer, const CellSet& cells, Cell kind) {
    if (map.wallRule == WallRule::Neighbours || !isMakerMap(map) || kind.isEmpty())
        return false;
    const GridRole role = roleFor(kind);
    const QList<LayerId> planes = layersWithRole(map, role);
    if (!planes.isEmpty() && !planes.contains(layer)) {
        paintCells(map, kind.isTerrain() ? planes.first() : planes.last(), cells, kind);
        return true;
    }
    const Terrain* terrain = terrainHeldBy(map, kind);
    if (!terrain || planes.size() < 2)
        return false;
    const MakerTraits traits = terrain->maker;
    if (traits.overlay && planes.indexOf(layer) < 2) {
        if (traits.underlay && map.tileset.terrain(*traits.underlay)) {
            const auto lacksIt = [&](Cell cell) { return !cell.holds(*traits.underlay); };
            putOnPlane(map, planes[0], cellsWhere(*map.grid(planes[0]), cells, lacksIt),
                       Cell::ofTerrain(*traits.underlay));
        }
        putOnPlane(map, planes[1], cells, kind);
        return true;
    }
    if (layer != planes[0])
        return false;
    // Deep sea and its like go with the ground that they were put on.
    const auto needsItsGround = [&](Cell cell) {
        const Terrain* overlay = terrainHeldBy(map, cell);
        return overlay && overlay->maker.underlay;
    };
    putOnPlane(map, planes[1], cellsWhere(*map.grid(planes[1]), cells, needsItsGround), {});
    writeCells(map, layer, cells, [kind](CellPos, Cell) { return kind; });
    return true;
}

} // namespace tilewright
