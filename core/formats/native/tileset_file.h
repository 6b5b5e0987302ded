#pragma once

#include "core/base/task.h"
#include "core/io/file_batch.h"
#include "core/model/tileset.h"

namespace tilewright {

/// Reads a `.twtiles` file, which the result names as its `file`. `path` is absolute.
[[nodiscard]] Result<Tileset> readTilesetFile(const QString& path, Task& task);

/// Adds `tileset.file` to the batch, unless that file already holds this tileset.
[[nodiscard]] Result<void> addTilesetFile(FileBatch& batch, const Tileset& tileset);

/// Refuses two terrains or two sheets with one id.
[[nodiscard]] Result<void> checkTilesetIds(const Tileset& tileset, const QString& file);

} // namespace tilewright
