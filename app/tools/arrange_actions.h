#pragma once

#include "app/tools/tool_input.h"

namespace tilewright {

/// Gives the submenu that aligns and distributes the selected objects.
QMenu* addArrangeActions(Shell& shell, ToolInput& input);

} // namespace tilewright
