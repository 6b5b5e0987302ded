#pragma once

#include "core/art/tile_atlas.h"
#include "core/grid/cell_set.h"
#include "core/model/map.h"

namespace tilewright {

/// Replaces the terrains of `area` by plain tiles that look the same, on a new sheet kept inside
/// the map. Neighbours that would be reshaped are pinned. Cells that give each other tiles (the
/// dual grid, what lies beneath borders, the legs of tables) are baked together. Rule layers
/// among `layers`, or that watch what is baked, are baked whole.
[[nodiscard]] Result<void> bakeToPlainTiles(Map& map, const QList<LayerId>& layers,
                                            const CellSet& area, const TileAtlas& atlas);

} // namespace tilewright
