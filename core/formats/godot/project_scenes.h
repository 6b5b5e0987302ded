#pragma once

#include "core/formats/format.h"
#include "core/formats/worlds/project_export_job.h"

namespace tilewright::godot {

/// A scene for each map, and for each size of tile one TileSet that is called after `name`.
[[nodiscard]] Result<void> writeScenes(ProjectExportJob& job, const Format& format,
                                       const QString& name);

} // namespace tilewright::godot
