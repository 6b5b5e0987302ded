#pragma once

#include "core/model/map.h"

namespace tilewright {

/// Paints every cell of the first layer with one of the map's terrains, in patches and single
/// cells, so that junctions of three and four abound.
void paintMixedGround(Map& map, std::uint32_t seed);

/// A small empty map with up to two terrains of each published sheet in the reference data.
Map mapOfPublishedSheets();

/// `map` painted with two to five of its terrains, chosen and ordered by `seed`.
Map mixOf(Map map, std::uint32_t seed);

/// `strewnMap` with every terrain meeting, in an order by `seed`: blobs, a raised road, a table and
/// two dual-grid terrains of which one is solid, among empty cells, props and a floor of plain
/// tiles.
Map meetingMap(std::uint32_t seed);

} // namespace tilewright
