#pragma once

#include "core/model/map.h"

namespace tilewright {

// In each of these, some flipped tiles give way to copies on sheets of their own.

/// Phaser's Matter physics cannot flip a tile's body. In a map with collision shapes, that is each
/// flipped tile that blocks.
[[nodiscard]] Result<Map> withFlippedCopies(Map map);

/// Only Tiled turns a tile by 60 degrees. What then sticks out of the tile's size is cut off.
[[nodiscard]] Result<Map> withTurnedHexagonsCopied(Map map);

} // namespace tilewright
