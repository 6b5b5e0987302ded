#pragma once

namespace tilewright {

class Shell;

/// The Terrain menu's entries that reorder and remove.
void addTerrainActions(Shell& shell);

} // namespace tilewright
