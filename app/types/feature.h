#pragma once

#include "app/state/shell.h"

namespace tilewright {

void installTypes(Shell& shell);

} // namespace tilewright
