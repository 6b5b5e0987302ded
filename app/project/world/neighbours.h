#pragma once

namespace tilewright {

class Shell;

/// Shows the other maps of its floor, dimmed, around the map that is being edited.
void installNeighbours(Shell& shell);

} // namespace tilewright
