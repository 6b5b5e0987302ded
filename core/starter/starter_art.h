#pragma once

#include "core/model/map.h"

namespace tilewright {

/// The ids of the built-in terrains.
namespace starter {
inline constexpr TerrainId grass{0};
inline constexpr TerrainId dirt{1};
inline constexpr TerrainId sand{2};
inline constexpr TerrainId water{3};
inline constexpr TerrainId deepWater{4};
inline constexpr TerrainId stonePath{5};
inline constexpr TerrainId cliff{6};
inline constexpr TerrainId hedge{7};
inline constexpr TerrainId field{8};
inline constexpr TerrainId wall{9};
inline constexpr TerrainId dungeonFloor{10};
} // namespace starter

/// The built-in terrains and props, in tiles of 32 pixels. The terrains meet each other.
Tileset starterTileset();

/// An empty map with the built-in art and one layer.
Map starterMap(CellSize size);

} // namespace tilewright
