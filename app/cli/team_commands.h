#pragma once

#include "app/cli/command.h"

namespace tilewright {

/// `merge`, `diff`, `git-setup` and `git-finish`.
Commands teamCommands();

} // namespace tilewright
