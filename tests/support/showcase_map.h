#pragma once

#include "core/model/map.h"

namespace tilewright {

/// The terrains that the showcase adds to the built-in ones.
namespace showcase {
inline constexpr TerrainId road{11};
inline constexpr TerrainId dunes{12};
inline constexpr TerrainId moss{13};
} // namespace showcase

/// A map of 24x18 cells with everything that an export must carry. Its layers, bottom first:
/// "Ground" (grass with variants), "Patches" (two dual-grid terrains that meet), "Terrain" (all 47
/// blob shapes, animated solid water, an edge road, a pin), and the group "Details" with "Props"
/// (all eight flips, solid and animated tiles) and "Objects" (each shape but text, properties).
Map showcaseMap();

/// A map of 20x14 cells strewn at random with the showcase's terrains and flipped props, and with
/// joins of every kind, lone tiles, a table and pins. `seed` also picks the rule for its outside.
Map strewnMap(std::uint32_t seed);

/// Holds quotes, markup, line breaks, slashes and Chinese, and tries to climb out of its folder.
QString awkwardText();
/// The same map with `awkwardText()` as every name, class and text property.
Map awkwardShowcaseMap();

} // namespace tilewright
