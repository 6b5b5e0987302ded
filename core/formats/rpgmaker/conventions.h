#pragma once

#include "core/model/map.h"

namespace tilewright::rpgmaker {

/// The key of this format's `Foreign` fields.
inline constexpr QLatin1String makerKey("rpgmaker");

/// Where a map keeps the tiles of its `GridRole::Shadows` and `GridRole::Regions` layers.
inline constexpr SheetId makerShadowSheet{5};
inline constexpr SheetId makerRegionSheet{6};

/// RPG Maker's for a map that came from it, and otherwise null.
const Conventions* makerConventionsFor(const Map& map);

/// That of the layers which hold such a cell.
GridRole roleFor(Cell kind);
/// None for a cell without a terrain.
MakerTraits traitsOf(const Map& map, Cell cell);

/// The grid layers with this role, bottom first.
QList<LayerId> layersWithRole(const Map& map, GridRole role);

} // namespace tilewright::rpgmaker
