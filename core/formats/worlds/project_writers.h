#pragma once

#include "core/formats/project_format.h"

// Each is a `ProjectFormat::write`.

namespace tilewright {

/// A `.twproject` with copies of the maps and their shared tilesets. Images stay where they are.
[[nodiscard]] Result<void> writeOwnProject(const Project& project, MapSource& maps,
                                           const ExportTarget& target, Task& task);
/// A `.world` with Tiled maps, which are TMX unless `target.format` is "tmj".
[[nodiscard]] Result<void> writeTiledWorld(const Project& project, MapSource& maps,
                                           const ExportTarget& target, Task& task);
[[nodiscard]] Result<void> writeLdtkLevels(const Project& project, MapSource& maps,
                                           const ExportTarget& target, Task& task);
/// Each map in the `Format` that `target.format` names, into the folder `target.path`.
[[nodiscard]] Result<void> writeProjectFolder(const Project& project, MapSource& maps,
                                              const ExportTarget& target, Task& task);

} // namespace tilewright
