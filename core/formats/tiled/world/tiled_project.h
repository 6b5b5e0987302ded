#pragma once

#include "core/base/task.h"
#include "core/model/project.h"

namespace tilewright::tiled {

[[nodiscard]] Result<Project> readWorld(const QString& path, Task& task);
/// All maps in the folders of a `.tiled-project`, placed by the worlds that lie there.
[[nodiscard]] Result<Project> readTiledProject(const QString& path, Task& task);

/// For either: writes the places that have changed to the `.world` files.
[[nodiscard]] Result<void> savePlaces(const Project& project, Task& task);

} // namespace tilewright::tiled
