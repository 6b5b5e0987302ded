#pragma once

namespace tilewright {

class Shell;

/// Follows changes that others make to open maps and their shared tilesets. What has no unsaved
/// changes is read again; for the rest, that is offered.
void installDiskWatch(Shell& shell);

} // namespace tilewright
