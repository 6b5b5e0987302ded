#pragma once

#include "canvas.h"

namespace art {

/// Hexagons of 56x64 pixels, or 64x56 if `flatTop`, 16 to a row. Grass, water, deep water, road and
/// river have 64 tiles each, numbered by the edges that they reach, clockwise from the one that
/// faces north-east. The last row has whole tiles.
QImage drawHexagonSheet(bool flatTop);

/// Things that stand on one cell, in tiles of 64x96 pixels with the foot at (32, 80).
QImage drawUprightSheet();

} // namespace art
