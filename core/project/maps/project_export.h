#pragma once

#include "core/project/maps/project_store.h"

namespace tilewright {

/// Writes the whole project, but never over a file that it is read from. `target.format` may be
/// empty, to go by the extension.
[[nodiscard]] Result<void> exportProject(ProjectStore& store, const ExportTarget& target,
                                         Task& task);

/// After the map was saved: repeats the exports "on every save" of the maps that it joins.
[[nodiscard]] Result<void> exportNeighbours(ProjectStore& store, MapId saved, Task& task);

} // namespace tilewright
