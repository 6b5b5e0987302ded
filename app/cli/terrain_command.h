#pragma once

#include "app/cli/command.h"

namespace tilewright {

Command addTerrainCommand();

} // namespace tilewright
