#pragma once

#include "app/state/shell.h"

namespace tilewright {

/// Adds other editors' tileset files to the current map, from a drop or from the File menu.
void installTilesetImport(Shell& shell);

} // namespace tilewright
