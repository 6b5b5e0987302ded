#pragma once

#include "app/project/project_art.h"

namespace tilewright {

/// Ctrl+P: any map, tileset or image of the project, by name.
void installQuickOpen(Shell& shell, ProjectArt& art);

} // namespace tilewright
