#pragma once

#include "core/base/task.h"
#include "core/model/map.h"

namespace tilewright::tiled {

/// Reads an orthogonal TMX or TMJ map, with its tilesets and templates.
[[nodiscard]] Result<Map> readTiledMap(const QString& path, Task& task);

} // namespace tilewright::tiled
