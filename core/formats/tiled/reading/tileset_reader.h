#pragma once

#include "core/base/task.h"
#include "core/model/tileset.h"

namespace tilewright::tiled {

/// A `.tsx` or `.tsj` by itself: its sheet, its transition sets and their colours.
[[nodiscard]] Result<Tileset> readTileset(const QString& path, Task& task);

} // namespace tilewright::tiled
