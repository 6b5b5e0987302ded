#pragma once

#include "core/terrain/sets/label_draft.h"

namespace tilewright {

/// Beyond the ring of cells around a stroke, the matcher changes none farther away than this.
inline constexpr int matcherReach = 12;

/// Gives the stroke's cells the colour, and them and their neighbours tiles that agree. Where the
/// art lacks a combination, the labels around it change as little as it takes, by way of the
/// colours between. What is left over gets the nearest tile. A tile whose labels still hold stays,
/// and the same stroke on the same cells always gives the same result.
///
/// `map` supplies the size and the seed. The stroke must lie inside it.
void matchStroke(const Map& map, CellGrid& grid, const LabelTable& table, const SetStroke& stroke);

} // namespace tilewright
