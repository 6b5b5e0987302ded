#pragma once

#include "app/cli/command.h"

namespace tilewright {

Command exportCommand();
Command infoCommand();
Command checkCommand();

} // namespace tilewright
