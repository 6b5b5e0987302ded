#pragma once

#include "app/state/shell.h"

namespace tilewright {

// Each asks before any object is lost.

void resizeMap(Shell& shell, MapSession& session);
void shiftMap(Shell& shell, MapSession& session);
/// There must be a selection.
void cropMapToSelection(Shell& shell, MapSession& session);

} // namespace tilewright
