#pragma once

#include "app/cli/command.h"

namespace tilewright {

/// `merge`, `diff` and `git-setup`.
Commands teamCommands();

} // namespace tilewright
