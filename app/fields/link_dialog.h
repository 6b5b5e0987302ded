#pragma once

#include "app/state/shell.h"

namespace tilewright {

/// Lets the user choose a map of the project, and click an object of one of these classes in it.
/// The result is for storing in the current map. `present` tells which map to show at first.
std::optional<ObjectRef> chooseLink(Shell& shell, const QStringList& classes, ObjectRef present);

} // namespace tilewright
