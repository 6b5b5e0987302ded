#pragma once

namespace tilewright {

class Shell;

/// The editor of tiles' collision and animation, and the overlay of collision on the map.
void installTiles(Shell& shell);

} // namespace tilewright
