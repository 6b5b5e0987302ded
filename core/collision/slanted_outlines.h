#pragma once

#include "core/collision/outlines.h"
#include "core/look/look.h"

namespace tilewright {

/// `OutlineMerger::merge` for any grid but the square one: the tiles that lie in `area`, united
/// whole. Nothing is closed along its edge.
[[nodiscard]] Result<QList<Outlines>> mergeSlanted(const Map& map, const Layer& layer,
                                                   const Look& look, const TileAtlas& atlas,
                                                   CellRect area, Task& task);

[[nodiscard]] tl::unexpected<Error> tooManyEdges(const Layer& layer);

} // namespace tilewright
