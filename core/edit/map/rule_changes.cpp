#include "core/edit/map/rule_changes.h"

#include "core/edit/cells/painting.h"
#include "core/grid/shapes/flood.h"
#include "core/terrain/resolver.h"
#include "core/terrain/wall_runs.h"

namespace tilewright {
namespace {

void followRules(const Map& before, const Map& after, CellGrid& cells, CellSet targets) {
    targets = withWallRuns(after, cells, std::move(targets));
    CellGrid resolvedBefore = cells;
    resolveWithin(before, resolvedBefore, targets);
    resolveWhereRulesDiffer(after, cells, targets, resolvedBefore);
}

bool resolveAlike(const Terrain& a, const Terrain& b) {
    return a.family == b.family && a.joins == b.joins && a.loneTile == b.loneTile &&
           a.maker.wallRole == b.maker.wallRole;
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

void setOutside(Map& map, Outside outside) {
    const Map before = map;
    map.outside = outside;
    for (Layer& layer : map.layers) {
        if (auto* grid = layer.as<GridLayer>())
            followRules(before, map, grid->cells, rimOf(map.bounds()));
    }
}

void changeTerrain(Map& map, const Terrain& changed) {
    const Map before = map;
    const Terrain* former = before.tileset.terrain(changed.id);
    if (!former)
        return;
    *map.tileset.editTerrain(changed.id) = changed;
    if (resolveAlike(*former, changed))
        return;
    const CellSet everywhere(map.bounds());
    for (Layer& layer : map.layers) {
        auto* grid = layer.as<GridLayer>();
        if (!grid)
            continue;
        CellSet own = matchingCells(grid->cells, everywhere,
                                    [id = changed.id](Cell cell) { return cell.holds(id); });
        if (former->family == changed.family) {
            followRules(before, map, grid->cells, std::move(own));
        } else {
            // Shapes of another family mean nothing in this one, pinned or not.
            fillCells(grid->cells, own, Cell::ofTerrain(changed.id));
            resolveWithin(map, grid->cells, own);
        }
    }
}

} // namespace tilewright
