#pragma once

#include "app/cli/command.h"

namespace tilewright {

Commands sheetCommands();

} // namespace tilewright
