#pragma once

#include "app/tools/tool_input.h"

namespace tilewright {

/// The commands of the Edit and Select menus that work on the selection, objects and the stamp.
void addEditActions(Shell& shell, ToolInput& input);

} // namespace tilewright
