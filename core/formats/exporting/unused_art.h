#pragma once

#include "core/art/tile_atlas.h"
#include "core/base/task.h"

namespace tilewright {

/// The longest side of a texture that every engine, phone and browser holds.
inline constexpr int safeTextureSide = 4096;

/// Warns if an image that an engine will load is larger than that.
void warnOfLargeTexture(const QString& path, QSize size, Task& task);

/// Where all sheets together would not fit one such texture, the map without those that it does
/// not show, so that their images need not be read. Otherwise the map as it is.
Map withoutUnusedSheets(Map map);

/// The map without terrains that have neither cells nor art, where its conventions expect such.
Map withoutIdleTerrains(Map map, const TileAtlas& pictures);

/// What to do when an image that the map shows cannot be read.
enum class MissingArt { Fail, Warn };

/// Warns of each image that cannot be read, unless it must fail.
[[nodiscard]] Result<void> reportMissingArt(const Map& map, const TileAtlas& pictures,
                                            MissingArt missingArt, Task& task);

} // namespace tilewright
