#pragma once

namespace tilewright {

class Shell;

/// Help > Samples: each map of resources/samples, opened as an unsaved copy.
void addSamplesMenu(Shell& shell);

} // namespace tilewright
