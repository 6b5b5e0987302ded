#pragma once

#include "core/base/task.h"
#include "core/formats/rpgmaker/project.h"
#include "core/model/tileset.h"

namespace tilewright::rpgmaker {

/// The passage flags of a tile that blocks all four directions.
inline constexpr int blockedFlags = 0x0f;
/// VX Ace and later: the tile is drawn above characters, and has no say in passage.
inline constexpr int starFlag = 0x10;
inline constexpr int tableFlag = 0x80;
/// VX Ace and later: neither boat nor ship may enter; no airship may land.
inline constexpr int landFlags = 0x600;
inline constexpr int noLandingFlag = 0x800;

/// The terrains and sheets of a map: one terrain for each XP slot or later maker's kind, numbered
/// alike. What cannot be found gets placeholders and a warning.
Tileset readTileset(const Project& project, const MapRecord& map, int tileSide, Task& task);

} // namespace tilewright::rpgmaker
