#pragma once

#include "core/model/map.h"

namespace tilewright {

/// Gives the map another tileset. Cells keep their terrains' numbers and follow their new rules.
/// Those whose terrain it lacks are kept, and come to life again with a tileset that has it.
void changeTileset(Map& map, const Tileset& tileset);

} // namespace tilewright
