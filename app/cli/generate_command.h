#pragma once

#include "app/cli/command.h"

namespace tilewright {

Commands generateCommands();

} // namespace tilewright
