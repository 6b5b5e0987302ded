#pragma once

#include "app/state/shell.h"

namespace tilewright {

/// Share, Link and Embed, and the opener of `.twtiles` files.
void installSharedTilesets(Shell& shell);

void embedTileset(MapSession& session);

} // namespace tilewright
