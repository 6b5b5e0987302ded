#pragma once

#include "app/state/shell.h"

namespace tilewright {

/// Share, Link and Embed, and the opener of `.twtiles` files.
void installSharedTilesets(Shell& shell);

/// Gives the map the tileset of this file, as one undo step. Cells keep their terrains' numbers.
void linkTileset(Shell& shell, MapSession& session, const QString& path);
void embedTileset(MapSession& session);

/// Takes in what another map has saved to the tileset that this one has left unchanged.
void followSharedTileset(Shell& shell, MapSession& session);

} // namespace tilewright
