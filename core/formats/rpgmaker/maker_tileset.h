#pragma once

#include "core/base/task.h"
#include "core/formats/rpgmaker/project.h"
#include "core/model/tileset.h"

namespace tilewright::rpgmaker {

struct MakerTileset {
    Tileset tileset;
    /// Nothing if the project lacks it.
    std::optional<TilesetRecord> record;
};

/// The terrains and sheets of a map: one terrain for each XP slot or later maker's kind, numbered
/// alike. What cannot be found gets placeholders and a warning.
MakerTileset readTileset(const Project& project, const MapRecord& map, int tileSide, Task& task);

} // namespace tilewright::rpgmaker
