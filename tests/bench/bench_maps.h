#pragma once

#include "core/grid/cell_set.h"
#include "core/model/map.h"

namespace tilewright {

enum class Scenery { Islands, Noise, Landscape, Ruled };

/// Half of the cells, at random.
CellSet noiseOver(CellRect area, std::uint32_t seed);

/// A square map of four layers with the built-in art. Islands are water, then sand, grass and
/// cliffs by height; noise is half of each layer's cells. A landscape is the islands on one layer,
/// where their terrains meet. A ruled one has a layer of 200 rules over it, which watches it.
const Map& benchMap(Scenery scenery, int side);

} // namespace tilewright
