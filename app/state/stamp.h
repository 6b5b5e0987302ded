#pragma once

#include "core/edit/cells/cell_block.h"

namespace tilewright {

/// What the user paints with: one terrain, one plain tile, or a block of either with its top left
/// at (0, 0). Its size is zero when nothing is chosen.
using Stamp = CellBlock;

} // namespace tilewright
