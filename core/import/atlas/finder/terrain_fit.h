#pragma once

#include "core/import/atlas/finder/piece_fit.h"

namespace tilewright {

/// Measurements of how much some pieces look like one terrain. They are the inputs of
/// `FinderNets::seed` and `FinderNets::terrain`, so a change to them needs new weights.
using TerrainMeasures = std::array<float, 2 * std::tuple_size_v<FitMeasures> + 31>;

/// The piece at `index`, compared with all the others.
PieceFit fitAmongOthers(const TileLooks& looks, const Pieces& pieces, std::size_t index);

/// The first `seedSize` pieces lay in a pattern.
TerrainMeasures measureTerrain(const TileLooks& looks, const Pieces& pieces, std::size_t seedSize);

} // namespace tilewright
