#pragma once

#include "app/window/dock_layout.h"

namespace tilewright {

/// Undo and redo, closing and switching tabs, and the View menu's switches.
void addWindowActions(Shell& shell, DockLayout& docks);

/// The entry of View > Panels that shows and hides a dock.
void addPanelAction(Shell& shell, QDockWidget& dock);

} // namespace tilewright
