#pragma once

#include "core/grid/cell_set.h"
#include "core/model/map.h"

namespace tilewright {

/// Paints `kind` on the planes that RPG Maker VX Ace, MV and MZ would put it on, and resolves them.
/// False, with nothing done, when no such rule applies.
bool paintAsMakerDoes(Map& map, LayerId layer, const CellSet& cells, Cell kind);

} // namespace tilewright
