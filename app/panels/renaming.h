#pragma once

#include "app/state/shell.h"

namespace tilewright {

/// F2, which renames whatever was chosen last: a layer, terrain, stamp or object.
void addRenameAction(Shell& shell, QWidget& layers, QWidget& terrains, QWidget& tiles);

} // namespace tilewright
