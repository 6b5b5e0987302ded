#pragma once

#include "core/import/detect/arrangement.h"

namespace tilewright {

/// How strongly one block's pixels speak for its layout, as log odds.
double blockOdds(const BlockEvidence& evidence, const LayoutProbe& probe);

/// The log odds that a sheet is arranged so, against its being no autotile sheet. Nothing if all
/// its blocks are blank.
std::optional<double> arrangementOdds(const Arrangement& arrangement, const GridGuess& grid,
                                      TileSampler& sampler);

/// For a container with animated blocks, by how many of them look like frames. Nothing else tells
/// RPG Maker's A1 from its A2.
double animationOdds(const SheetContainer& container, QRect tiles, TileSampler& sampler);

} // namespace tilewright
