#pragma once

#include "core/model/map.h"

namespace tilewright {

namespace starter {
// Hexagonal maps have these, and grass, sand, water, deep water and field.
inline constexpr TerrainId road{1};
inline constexpr TerrainId river{5};
inline constexpr TerrainId mountains{6};
inline constexpr TerrainId forest{7};

inline constexpr SheetId uprightSheetId{0};
} // namespace starter

/// The size of the built-in art on this grid.
QSize starterTileSize(const GridShape& grid);

/// The built-in art that suits a map's grid and tile size.
Tileset starterTilesetFor(const Map& map);

bool hasStarterHexagons(const Tileset& tileset);

} // namespace tilewright
