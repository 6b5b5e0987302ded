#pragma once

#include "core/base/task.h"
#include "core/model/tileset.h"

namespace tilewright::tiled {

/// A `.tsx` or `.tsj` by itself: its sheet, its transition sets and their colours.
[[nodiscard]] Result<Tileset> readTileset(const QString& path, Task& task);
/// A template as an object type, with the tileset that it shows a tile of.
[[nodiscard]] Result<Tileset> readTemplateType(const QString& path, Task& task);
/// The custom types of a project, or of a file that Tiled exported them to.
[[nodiscard]] Result<Tileset> readCustomTypes(const QString& path, Task& task);

} // namespace tilewright::tiled
