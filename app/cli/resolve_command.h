#pragma once

#include "app/cli/command.h"

namespace tilewright {

Command resolveCommand();

} // namespace tilewright
