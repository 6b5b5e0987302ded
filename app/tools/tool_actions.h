#pragma once

#include "app/state/shell.h"
#include "app/tools/tool_choice.h"

namespace tilewright {

/// An action and a button for each tool, and an action for each option.
void addToolActions(Shell& shell, ToolChoice& choice);

} // namespace tilewright
