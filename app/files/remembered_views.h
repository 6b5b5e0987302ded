#pragma once

#include "app/state/shell.h"

namespace tilewright {

/// Gives a map that is opened again its zoom, position and current layer. These are kept in the
/// user's settings, for the maps that were closed last, so that looking around changes no file.
void installRememberedViews(Shell& shell);

} // namespace tilewright
