#pragma once

#include "core/model/map.h"

namespace tilewright {

/// Adds the column "grid" to a test's data, and a row for each kind of grid but the square one,
/// on each axis and parity. Oblique ones are optional, since few programs have them.
void addGridRows(bool withOblique);

/// A map of 32x16 tiles strewn with plain tiles whose pixels all differ: of the cell's size, and
/// with `oddTiles` also larger ones with an offset, and flipped ones.
Map strewnTilesOn(GridShape grid, bool oddTiles, QSize tileSize = {32, 16});

/// `strewnMap` on another grid, without its objects and plain tiles.
Map strewnTerrainsOn(GridShape grid);

} // namespace tilewright
