#pragma once

#include "core/base/task_part.h"
#include "core/generate/bit_plane.h"
#include "core/generate/generator_settings.h"

namespace tilewright {

// The generators that are cut from noise.

[[nodiscard]] Result<BitPlane> noiseCells(const BitPlane& area, const GeneratorSettings& settings,
                                          TaskPart task);

/// Lowest first.
[[nodiscard]] Result<std::vector<BitPlane>> islandLevels(const BitPlane& area,
                                                         const GeneratorSettings& settings,
                                                         const std::vector<int>& higherPercents,
                                                         TaskPart task);

/// Chambers on winding passages, not yet all joined.
[[nodiscard]] Result<BitPlane> caveFloor(const BitPlane& inside, const GeneratorSettings& settings,
                                         TaskPart task);

} // namespace tilewright
