#pragma once

namespace tilewright {

class Shell;

/// Tiled's automapping, on command and while drawing.
void installAutomapping(Shell& shell);

} // namespace tilewright
