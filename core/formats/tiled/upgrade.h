#pragma once

#include "core/model/map.h"

namespace tilewright::tiled {

/// Moves into the model what older versions of our files kept of a Tiled map in `Foreign`.
void upgradeKeptData(Map& map);

} // namespace tilewright::tiled
