#pragma once

#include "core/formats/format.h"

namespace tilewright {

/// Writes a scene of TileMap nodes with autotiles for Godot 3, and its images beside it.
[[nodiscard]] Result<void> exportGodot3(const Map& map, const QString& path,
                                        const ExportOptions& options, Task& task);

} // namespace tilewright
