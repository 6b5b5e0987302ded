#pragma once

#include "core/grid/cell_set.h"

namespace tilewright {

// For a layer whose own cells are blocks of the map's; see `GridLayer::span`.

/// The whole of each block that `cells` touch.
CellSet wholeBlocks(const CellSet& cells, int span);
/// Those of `cells` that are the top left of their block.
CellSet blockCorners(const CellSet& cells, int span);

} // namespace tilewright
