#pragma once

#include "app/state/shell.h"

namespace tilewright {

/// The editor of transition sets, and the import of other editors' tilesets.
void installSets(Shell& shell);

} // namespace tilewright
