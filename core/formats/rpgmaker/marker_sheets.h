#pragma once

#include "core/model/tile_sheet.h"

namespace tilewright::rpgmaker {

inline constexpr int shadowCount = 16;
inline constexpr int regionCount = 256;

// Sheets that we draw ourselves. Their tiles are numbered by `markerCell`.

/// Half-transparent black over the quarters that the number's four bits name.
TileSheet shadowTiles();
/// A coloured square with its number.
TileSheet regionTiles();
/// So many transparent tiles.
TileSheet blankTiles(int count);

/// A transparent image with room for any block at a tile size of 2.
ImageSource blankBlocks();

} // namespace tilewright::rpgmaker
