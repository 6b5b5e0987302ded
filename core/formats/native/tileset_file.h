#pragma once

#include "core/base/task.h"
#include "core/io/file_batch.h"
#include "core/model/tileset.h"

namespace tilewright {
namespace native {
class FieldReader;
}

/// Reads a `.twtiles` file, which the result names as its `file`. `path` is absolute.
[[nodiscard]] Result<Tileset> readTilesetFile(const QString& path, Task& task);
/// The same for the file at `path`, whose text this is.
[[nodiscard]] Result<Tileset> readTilesetText(const QByteArray& text, const QString& path,
                                              Task& task);
/// What `tileset.file` should hold.
[[nodiscard]] Result<QByteArray> tilesetText(const Tileset& tileset);

/// Adds `tileset.file` to the batch, unless that file already holds this tileset.
[[nodiscard]] Result<void> addTilesetFile(FileBatch& batch, const Tileset& tileset);

/// Refuses a set that names a terrain that is not its own.
[[nodiscard]] Result<void> checkTransitionSets(const Tileset& tileset, const QString& file);

/// For a tileset that was just read: mends what a merge can leave wrong, and refuses the rest.
[[nodiscard]] Result<void> mendTileset(Tileset& tileset, const native::FieldReader& reader);

} // namespace tilewright
