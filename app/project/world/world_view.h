#pragma once

namespace tilewright {

class Shell;

/// The world in place of the current map: its canvas, the row of options above, and its commands.
void installWorldView(Shell& shell);

} // namespace tilewright
