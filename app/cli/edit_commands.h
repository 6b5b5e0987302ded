#pragma once

#include "app/cli/command.h"

namespace tilewright {

Command newCommand();
Command paintCommand();

} // namespace tilewright
