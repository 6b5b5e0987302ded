#pragma once

#include "core/base/task.h"
#include "core/io/file_batch.h"
#include "core/model/map.h"

namespace tilewright::tiled {

/// The user's project above a map file, if its types are not the map's. Otherwise empty.
QString differingProject(const Map& map, const QString& mapPath);

/// Writes the types that the user's project lacks beside the map. The project itself changes only
/// for `LinkChoice::Update`, and then only in the types that differ.
[[nodiscard]] Result<void> saveTypes(const Map& map, const QString& mapPath,
                                     const LinkChoices& links, FileBatch& files, Task& task);

} // namespace tilewright::tiled
