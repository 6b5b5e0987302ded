#pragma once

#include "core/art/sheet_layout.h"

#include <QImage>

namespace tilewright {

// Corner sets are drawn in two ways. In one the border runs through the middle of the tiles, which
// then belong on the dual grid. In the other, such as a platformer's ground, each tile is a cell.

/// Whether the block at `origin` of a `Format_ARGB32` sheet is of the second kind.
bool isFullToEdges(const QImage& sheet, const SheetGrid& grid, const SheetLayout& corners,
                   TilePos origin);

/// The neighbourhood of the cell that such a tile is the picture of.
autotile::Mask cellMaskOf(autotile::Mask corners);

/// The blob layout of such tiles. Thin shapes are put together from quarters.
SheetLayout cellLayoutOf(SheetLayout corners);

} // namespace tilewright
