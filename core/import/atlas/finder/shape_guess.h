#pragma once

#include "core/import/atlas/finder/tile_looks.h"

namespace tilewright {

/// Where a tile's colours change and which of its parts are alike, whatever the colours are. They
/// are the inputs of `FinderNets::shape`, so a change to them needs new weights.
using ShapeMeasures = std::array<float, 373>;

ShapeMeasures measureShape(const TileLook& look);

/// What a tile shows, judged by itself.
ShapeGuess guessShape(const TileLook& look);

} // namespace tilewright
