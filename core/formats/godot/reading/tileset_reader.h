#pragma once

#include "core/base/task.h"
#include "core/model/tileset.h"

namespace tilewright::godot {

/// Reads a Godot 4 TileSet resource, or those that a scene has built in. Each atlas becomes a
/// sheet, each terrain set a transition set, and each large tile and pattern a stamp.
[[nodiscard]] Result<Tileset> readTileset(const QString& path, Task& task);

} // namespace tilewright::godot
