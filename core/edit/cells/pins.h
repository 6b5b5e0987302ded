#pragma once

#include "core/grid/cell_set.h"
#include "core/model/map.h"

#include <functional>

namespace tilewright {

/// Corner terrains keep no shape, so they cannot be pinned.
bool canPin(const Tileset& tileset, Cell cell);

/// Keeps the terrain shapes of `area` as they are from now on.
void pinCells(Map& map, LayerId layer, const CellSet& area);

/// Clears the pins of `area` and gives it the shapes that the rules give.
void resolveAfresh(Map& map, LayerId layer, const CellSet& area);

/// As `writeCells`, but no shape changes: what is written is pinned, and so is each neighbour that
/// would have been reshaped.
void writeWithoutReshaping(Map& map, LayerId layer, const CellSet& cells,
                           const std::function<Cell(CellPos)>& valueAt);

} // namespace tilewright
