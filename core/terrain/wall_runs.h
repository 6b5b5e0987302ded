#pragma once

#include "core/grid/cell_set.h"
#include "core/model/map.h"

namespace tilewright {

// RPG Maker's walls and roofs take their shapes from vertical runs, not from eight neighbours.

inline bool goesByRuns(const Map& map, const Terrain& terrain) {
    return terrain.family == Family::Wall && map.wallRule != WallRule::Neighbours;
}

/// The wall cells whose shapes a change to `changed` can alter.
CellSet wallReachOf(const Map& map, const CellGrid& cells, const CellSet& changed);

/// Gives the unpinned wall cells among `targets` their shapes under `map.wallRule`.
void resolveWallRuns(const Map& map, CellGrid& cells, const CellSet& targets);

} // namespace tilewright
