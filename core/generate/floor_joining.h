#pragma once

#include "core/base/task_part.h"
#include "core/generate/bit_plane.h"

namespace tilewright {

enum class Tunnels { Straight, Winding };

/// Digs until the floor in each separate part of `area` is one piece, joined along sides.
/// Tunnels keep to `inside` where they can. If there is no floor at all, one cell is opened.
[[nodiscard]] Result<void> joinFloor(BitPlane& floor, const BitPlane& area, const BitPlane& inside,
                                     Tunnels tunnels, TaskPart task);

} // namespace tilewright
