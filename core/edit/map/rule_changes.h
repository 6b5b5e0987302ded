#pragma once

#include "core/grid/cell_set.h"
#include "core/model/map.h"

namespace tilewright {

// A stored shape may differ from the rules, as many in RPG Maker maps do. A change of the rules
// replaces only the shapes for which the new rules give something else than the old ones.

void setOutside(Map& map, Outside outside);

/// Cells keep their numbers, and objects their pixels. A grid that cannot be is not taken.
void setGrid(Map& map, QSize tileSize, GridShape shape);

/// Replaces the settings of the terrain with the same id.
void changeTerrain(Map& map, const Terrain& changed);

/// Replaces the palette: its order, and the settings of the terrains that it had.
void changeTerrains(Map& map, const QList<Terrain>& terrains);

/// Moves a terrain to this place in the palette, or to the nearest that exists. Its id stays.
void moveTerrain(Map& map, TerrainId terrain, int index);

/// Resolves those `targets` whose shapes by the rules are not the ones in `resolvedBefore`.
void resolveWhereRulesDiffer(const Map& map, CellGrid& cells, const CellSet& targets,
                             const CellGrid& resolvedBefore);

/// The cells along the inside of a rectangle's edge.
CellSet rimOf(CellRect rect);

/// `seams` with the RPG Maker walls that a change there can reach.
CellSet withWallRuns(const Map& map, const CellGrid& cells, CellSet seams);

} // namespace tilewright
