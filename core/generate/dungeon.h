#pragma once

#include "core/base/task_part.h"
#include "core/generate/bit_plane.h"
#include "core/generate/generator_settings.h"

namespace tilewright {

/// Rooms and corridors. Where `inside` is no rectangle, they may cross its edge or lie in pieces.
[[nodiscard]] Result<BitPlane> dungeonFloor(const BitPlane& inside,
                                            const GeneratorSettings& settings, TaskPart task);

} // namespace tilewright
