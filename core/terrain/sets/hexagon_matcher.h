#pragma once

#include "core/terrain/sets/label_draft.h"

namespace tilewright {

/// `matchStroke` for a six-sided set. A tile's centre says what was painted there, and the tile
/// follows from that and the centres of its six neighbours alone: its edges have its own colour
/// towards those that it joins. Tiles are turned and mirrored where their sheet allows.
void matchHexagons(const Map& map, CellGrid& grid, const LabelTable& table,
                   const SetStroke& stroke);

} // namespace tilewright
