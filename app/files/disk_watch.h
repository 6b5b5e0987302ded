#pragma once

#include "app/state/shell.h"

namespace tilewright {

/// Follows changes that others make to open maps and the files that they link to. What has no
/// unsaved changes is read again; for the rest, that is offered. So is locating a missing file.
void installDiskWatch(Shell& shell);

/// Looks now. Changes that come during a save are left for this call after it.
void followDisk(Shell& shell, MapSession& session);

} // namespace tilewright
