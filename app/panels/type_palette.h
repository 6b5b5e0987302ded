#pragma once

#include "app/state/shell.h"

namespace tilewright {

/// A dock of the object types to place. It comes and goes as the current map has any.
void addTypePalette(Shell& shell);

} // namespace tilewright
