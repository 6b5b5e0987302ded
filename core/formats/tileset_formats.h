#pragma once

#include "core/base/task.h"
#include "core/model/tileset.h"

#include <QStringList>

namespace tilewright {

/// The extensions of other editors' tileset files that can be imported, such as "tsx".
QStringList importedTilesetExtensions();
bool isImportedTileset(const QString& path);

/// Reads such a file, for `addTileset`.
[[nodiscard]] Result<Tileset> readImportedTileset(const QString& path, Task& task);

} // namespace tilewright
