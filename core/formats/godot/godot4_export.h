#pragma once

#include "core/formats/godot/scene_writer.h"

namespace tilewright {

/// Writes a scene of TileMapLayer nodes for Godot 4.3 and later, and its images beside it.
[[nodiscard]] Result<void> exportGodot4(const Map& map, const QString& path,
                                        const ExportOptions& options, Task& task);

namespace godot {
std::unique_ptr<SceneWriter> godot4Writer(ExportJob& job, const TileSources& sources);
}

} // namespace tilewright
