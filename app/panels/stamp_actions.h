#pragma once

#include "app/panels/tile_panel.h"

namespace tilewright {

/// Tools > Stamps: keeping what is painted with in the tileset, and the digits that recall it.
void addStampActions(Shell& shell, TilePanel& panel);

} // namespace tilewright
