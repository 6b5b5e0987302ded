#pragma once

#include "core/art/tile_atlas.h"
#include "core/base/task.h"

namespace tilewright {

/// The map with these rule layers as layers of plain tiles that look the same: the layer itself,
/// and as many above it as its tiles lie deep. Tiles that are shifted, faded or overlap other cells
/// are cut along the cells, and their pieces go on a new sheet kept inside the map.
[[nodiscard]] Result<Map> withRulesAsTiles(const Map& map, const QList<LayerId>& layers,
                                           const TileAtlas& atlas, Task& task);
/// The same for all its rule layers. It reads images only if there are any.
[[nodiscard]] Result<Map> withRulesAsTiles(const Map& map, Task& task);

/// Whether it is such a sheet, whose tiles come and go with painting.
bool holdsRulePieces(const TileSheet& sheet);

} // namespace tilewright
