#pragma once

#include "core/art/tile_atlas.h"

namespace tilewright {

/// What keeps a map's rule layers from drawing as they were meant to.
QStringList ruleProblems(const Map& map, const TileAtlas& atlas);

} // namespace tilewright
