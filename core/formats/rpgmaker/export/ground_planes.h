#pragma once

#include "core/model/map.h"

namespace tilewright::rpgmaker {

/// A terrain that shows through the border of the one painted in a cell. A maker has only whole
/// tiles, so it fills the cell but for its own borders.
struct GroundTile {
    CellPos pos;
    TerrainId terrain{};
    autotile::Mask mask = 0;
};

using GroundPlane = QList<GroundTile>;

/// What lies beneath the terrains of a layer, bottom first.
QList<GroundPlane> groundPlanesOf(const Map& map, const CellGrid& cells);

} // namespace tilewright::rpgmaker
