#pragma once

#include "core/grid/cell_set.h"
#include "core/model/map.h"

namespace tilewright {

// `map` supplies the size, terrains and rules; `cells` is usually one of its own grids.
// Pinned cells keep their shapes.

/// The cells whose shapes a change to `changed` can alter: those and their eight neighbours.
CellSet reachOf(const Map& map, const CellSet& changed);

/// Brings shapes up to date after `changed` was written. Nothing else is touched, except that
/// RPG Maker's walls follow their runs.
void resolveAround(const Map& map, CellGrid& cells, const CellSet& changed);

/// Gives exactly the cells of `targets` the shapes that the rules give.
void resolveWithin(const Map& map, CellGrid& cells, const CellSet& targets);

void resolveAll(const Map& map, CellGrid& cells);
void resolveAllLayers(Map& map);

struct ShapeCensus {
    long long terrainCells = 0;
    /// Cells, pinned ones included, whose stored shape is not the one that the rules give.
    long long differing = 0;
};

ShapeCensus countShapes(const Map& map);

} // namespace tilewright
