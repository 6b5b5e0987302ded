#pragma once

#include "core/formats/godot/scene_writer.h"

namespace tilewright {

/// Writes a scene of TileMap nodes with autotiles for Godot 3, and its images beside it.
[[nodiscard]] Result<void> exportGodot3(const Map& map, const QString& path,
                                        const ExportOptions& options, Task& task);

namespace godot {
std::unique_ptr<SceneWriter> godot3Writer(ExportJob& job, const TileSources& sources);
}

} // namespace tilewright
