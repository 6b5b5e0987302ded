#pragma once

#include "app/state/shell.h"

namespace tilewright {

/// Opens a menu of these actions at a point of the screen, without blocking. An empty id is a
/// line, and unknown ones are skipped.
void popUpActions(Shell& shell, QWidget& parent, const QStringList& actionIds, QPoint point);

} // namespace tilewright
