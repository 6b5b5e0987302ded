#pragma once

#include "app/state/shell.h"

namespace tilewright {

/// Comparing a map with another version of it, and setting git up.
void addTeamActions(Shell& shell);

} // namespace tilewright
