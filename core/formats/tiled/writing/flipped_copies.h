#pragma once

#include "core/model/map.h"

namespace tilewright::tiled {

/// Phaser's Matter physics cannot flip a tile's body. In a map with collision shapes, each flipped
/// tile that blocks therefore gives way to a copy on a sheet of its own.
[[nodiscard]] Result<Map> withFlippedCopies(Map map);

} // namespace tilewright::tiled
