#pragma once

#include "core/art/tile_atlas.h"
#include "core/grid/cell_set.h"
#include "core/model/map.h"

namespace tilewright {

/// Replaces the terrains of `area` by plain tiles that look the same, on a new sheet kept inside
/// the map. Neighbours that would be reshaped are pinned. Corner terrains cannot be, so a patch of
/// them is baked whole. RPG Maker's tables, whose legs overhang, stay as they are.
[[nodiscard]] Result<void> bakeToPlainTiles(Map& map, const QList<LayerId>& layers,
                                            const CellSet& area, const TileAtlas& atlas);

} // namespace tilewright
