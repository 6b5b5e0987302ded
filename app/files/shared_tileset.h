#pragma once

#include "app/state/shell.h"

namespace tilewright {

/// Share, Link and Embed, and the opener of `.twtiles` files.
void installSharedTilesets(Shell& shell);

void embedTileset(MapSession& session);

/// Whether the map's format has a place for a link to a tileset.
bool canLinkTileset(const MapSession& session);

/// Calls `done` once the map's tileset is in a file that other maps can link. That file is made
/// beside the map, or asked for if the map has no place yet. If the user declines, or the map's
/// format cannot link, `done` is called all the same.
void withSharedTileset(Shell& shell, MapSession& session, const std::function<void()>& done);

} // namespace tilewright
