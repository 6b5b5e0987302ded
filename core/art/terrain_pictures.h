#pragma once

#include "core/art/sheet_layout.h"
#include "core/art/tile_atlas.h"

namespace tilewright {

/// The row of the layout table that a terrain names, or for "custom" a layout made of its tiles.
[[nodiscard]] Result<SheetLayout> layoutOf(const Terrain& terrain);

/// Cuts and puts together every shape from the terrain's image, as `loadImage` gives it.
/// `family` may differ from the terrain's own, for a conversion.
[[nodiscard]] Result<TerrainPictures> assembleTerrain(const Terrain& terrain, const QImage& sheet,
                                                      QSize tileSize, Family family);

} // namespace tilewright
