#pragma once

namespace tilewright {

class Shell;

/// The Terrain menu's entries that reorder and remove.
void addTerrainActions(Shell& shell);

/// Moves a terrain to this place in the palette, as an undo step.
void commitTerrainMove(Shell& shell, MapSession& session, TerrainId terrain, int index);

} // namespace tilewright
