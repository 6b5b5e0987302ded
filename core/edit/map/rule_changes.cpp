#include "core/edit/map/rule_changes.h"

#include "core/edit/cells/painting.h"
#include "core/grid/shapes/flood.h"
#include "core/model/find_by_id.h"
#include "core/terrain/resolver.h"
#include "core/terrain/wall_runs.h"

#include <bitset>

namespace tilewright {
namespace {

void followRules(const Map& before, const Map& after, CellGrid& cells, CellSet targets) {
    targets = withWallRuns(after, cells, std::move(targets));
    CellGrid resolvedBefore = cells;
    resolveWithin(before, resolvedBefore, targets);
    resolveWhereRulesDiffer(after, cells, targets, resolvedBefore);
}

bool resolveAlike(const Terrain& a, const Terrain& b) {
    return a.family == b.family && a.joins == b.joins && a.meeting == b.meeting &&
           a.loneTile == b.loneTile && a.maker.wallRole == b.maker.wallRole;
}

/// Those terrains that meet and that `other` has too, lowest first.
QList<std::pair<TerrainId, Meeting>> levelsOf(const Tileset& tileset, const Tileset& other) {
    QList<std::pair<TerrainId, Meeting>> levels;
    for (const Terrain& terrain : tileset.terrains) {
        if (terrain.meeting != Meeting::Apart && other.terrain(terrain.id))
            levels.emplace_back(terrain.id, terrain.meeting);
    }
    return levels;
}

} // namespace

CellSet rimOf(CellRect rect) {
    CellSet rim;
    for (const CellRect side : {CellRect{rect.x, rect.y, rect.width, 1},
                                CellRect{rect.x, rect.bottom() - 1, rect.width, 1},
                                CellRect{rect.x, rect.y, 1, rect.height},
                                CellRect{rect.right() - 1, rect.y, 1, rect.height}})
        rim.add(side.intersected(rect));
    return rim;
}

CellSet withWallRuns(const Map& map, const CellGrid& cells, CellSet seams) {
    if (map.wallRule != WallRule::Neighbours)
        seams.unite(wallReachOf(map, cells, seams));
    return seams;
}

void resolveWhereRulesDiffer(const Map& map, CellGrid& cells, const CellSet& targets,
                             const CellGrid& resolvedBefore) {
    CellGrid resolved = cells;
    resolveWithin(map, resolved, targets);
    for (const auto& [pos, bits] : targets.chunks()) {
        if (resolved.chunk(pos) == cells.chunk(pos))
            continue;
        const CellGrid::Cells& now = CellGrid::cellsOf(resolved.chunk(pos));
        const CellGrid::Cells& then = CellGrid::cellsOf(resolvedBefore.chunk(pos));
        CellGrid::Cells stored = CellGrid::cellsOf(cells.chunk(pos));
        CellSet::forEach(pos, bits, [&](CellPos at) {
            if (const int index = CellGrid::indexOf(at); now[index] != then[index])
                stored[index] = now[index];
        });
        cells.setChunk(pos, stored);
        resolved.fillChunk(pos, {});
    }
}

void setGrid(Map& map, QSize tileSize, GridShape shape) {
    if (!shape.check(tileSize))
        return;
    map.tileSize = tileSize;
    const GridShape former = std::exchange(map.gridShape, shape);
    if (former.axis != shape.axis || former.index != shape.index)
        resolveAllLayers(map);
}

void setOutside(Map& map, Outside outside) {
    const Map before = map;
    map.outside = outside;
    for (Layer& layer : map.layers) {
        if (auto* grid = layer.as<GridLayer>())
            followRules(before, map, grid->cells, rimOf(map.bounds()));
    }
}

void changeTerrains(Map& map, const QList<Terrain>& terrains) {
    const Map before = map;
    map.tileset.terrains = terrains;
    const bool levelsDiffer =
        levelsOf(before.tileset, map.tileset) != levelsOf(map.tileset, before.tileset);
    std::bitset<limits::terrains> reshaped;
    QList<TerrainId> ofOtherFamily;
    for (const Terrain& terrain : terrains) {
        const Terrain* former = before.tileset.terrain(terrain.id);
        if (former && former->family != terrain.family)
            ofOtherFamily.append(terrain.id);
        else if (former && (!resolveAlike(*former, terrain) ||
                            (levelsDiffer && terrain.meeting == Meeting::Ground)))
            reshaped.set(static_cast<std::size_t>(terrain.id));
    }
    if (reshaped.none() && ofOtherFamily.isEmpty())
        return;
    const CellSet everywhere(map.bounds());
    for (Layer& layer : map.layers) {
        auto* grid = layer.as<GridLayer>();
        if (!grid)
            continue;
        // Shapes of another family mean nothing in this one, pinned or not.
        for (const TerrainId id : std::as_const(ofOtherFamily)) {
            const CellSet own =
                matchingCells(grid->cells, everywhere, [id](Cell cell) { return cell.holds(id); });
            fillCells(grid->cells, own, Cell::ofTerrain(id));
            resolveWithin(map, grid->cells, own);
        }
        followRules(
            before, map, grid->cells, matchingCells(grid->cells, everywhere, [&](Cell cell) {
                return cell.isTerrain() && reshaped[static_cast<std::size_t>(cell.terrain())];
            }));
    }
}

void changeTerrain(Map& map, const Terrain& changed) {
    QList<Terrain> terrains = map.tileset.terrains;
    if (Terrain* terrain = editById(terrains, changed.id))
        *terrain = changed;
    changeTerrains(map, terrains);
}

void moveTerrain(Map& map, TerrainId terrain, int index) {
    QList<Terrain> terrains = map.tileset.terrains;
    if (const int present = indexOfId(terrains, terrain); present >= 0)
        terrains.move(present, std::clamp<qsizetype>(index, 0, terrains.size() - 1));
    changeTerrains(map, terrains);
}

} // namespace tilewright
