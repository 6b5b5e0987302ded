#pragma once

#include "app/cli/command.h"

namespace tilewright {

Command automapCommand();

} // namespace tilewright
