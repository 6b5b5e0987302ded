#pragma once

#include "core/base/task_part.h"
#include "core/generate/bit_plane.h"

#include <functional>

namespace tilewright {

/// Gives the heights of row `y`, each within 32,767 of zero.
using HeightRows = std::function<void(int y, std::span<int> heights)>;

/// For each density, that share of `area`, taken from its highest cells.
/// The height to cut at comes from a sample of the rows, so no height is stored.
[[nodiscard]] Result<std::vector<BitPlane>> highestCells(const BitPlane& area,
                                                         const HeightRows& rows,
                                                         const std::vector<int>& densities,
                                                         TaskPart task);

} // namespace tilewright
