#pragma once

#include "core/grid/cell_set.h"
#include "core/model/map.h"

namespace tilewright {

/// The eraser on a rule layer: whatever shows in `cells` is gone, and stays so. Cells where the
/// rules give nothing are left free for them.
void eraseRuleResults(Map& map, LayerId layer, const CellSet& cells);

/// What a person sees of a layer of cells in `area`: its own cells, or else the top tile of its
/// rules. Outside the area it is unspecified.
CellGrid cellsShownIn(const Map& map, LayerId layer, CellRect area);

} // namespace tilewright
