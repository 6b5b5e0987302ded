#pragma once

#include "app/project/project_actions.h"

namespace tilewright {

/// Export Project, and what follows the saving of one of its maps.
void installProjectExport(Shell& shell);

} // namespace tilewright
