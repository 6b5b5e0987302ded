#pragma once

#include "core/formats/tiled/writing/tileset_writer.h"

namespace tilewright::tiled {

/// Writes a template beside the map for each object type that did not come from one, so that Tiled
/// can place it. `models` are elements of the map, by the type's name.
[[nodiscard]] Result<void> writeTemplates(const Tileset& tileset,
                                          const QMap<QString, QJsonObject>& models,
                                          TilesetWriter& tilesets, Companions& companions,
                                          Task& task);

} // namespace tilewright::tiled
