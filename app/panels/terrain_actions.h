#pragma once

#include "app/state/shell.h"

namespace tilewright {

/// The Terrain menu's entries that group, reorder and remove the chosen terrains.
void addTerrainActions(Shell& shell);

/// Moves terrains to just before the one at `gap` in the palette, as an undo step.
void commitTerrainMove(Shell& shell, MapSession& session, const QList<TerrainId>& terrains,
                       int gap);

} // namespace tilewright
