#pragma once

namespace tilewright {

class Shell;

/// Save, Save As, the export that follows a save, and the prompt before work is discarded.
void installSaving(Shell& shell);

} // namespace tilewright
