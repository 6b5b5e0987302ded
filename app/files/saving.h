#pragma once

#include "app/state/shell.h"

namespace tilewright {

/// Save, Save As, and the question before a modified map closes.
void installSaving(Shell& shell);

/// For what needs the map's file to be up to date. Offers to save unsaved changes, and returns
/// whether there are none left.
bool saveFirst(Shell& shell, MapSession& session);

} // namespace tilewright
