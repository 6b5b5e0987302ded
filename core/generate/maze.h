#pragma once

#include "core/base/task_part.h"
#include "core/generate/bit_plane.h"
#include "core/generate/generator_settings.h"

namespace tilewright {

/// Passages between walls one cell thick. Where `inside` is no rectangle, they may lie in pieces.
[[nodiscard]] Result<BitPlane> mazeFloor(const BitPlane& inside, const GeneratorSettings& settings,
                                         TaskPart task);

} // namespace tilewright
