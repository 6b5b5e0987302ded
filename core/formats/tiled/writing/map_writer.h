#pragma once

#include "core/base/task.h"
#include "core/model/map.h"

namespace tilewright::tiled {

/// Phaser reads a subset of TMJ: finite, uncompressed, with embedded tilesets bound by name.
enum class Dialect { Tmx, Tmj, Phaser };

/// Writes the map, and beside it the images that it needs.
[[nodiscard]] Result<void> writeTiledMap(const Map& map, const QString& path, Dialect dialect,
                                         const ExportOptions& options, Task& task);

} // namespace tilewright::tiled
