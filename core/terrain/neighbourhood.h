#pragma once

#include "core/model/map.h"

#include <QVarLengthArray>

namespace tilewright {

// The rules, one cell at a time. The resolver's fast path is tested against these.

/// `pos` brought into the map along the axes that wrap.
CellPos wrapped(const Map& map, CellPos pos);

/// Which neighbours are joined to the terrain at `pos`. 0 where there is none.
autotile::Mask maskAt(const Map& map, const CellGrid& cells, CellPos pos);

/// The cell at `pos` with the shape that its neighbours give, pinned or not.
/// Walls that go by runs are the business of `wall_runs.h`.
Cell cellByNeighbours(const Map& map, const CellGrid& cells, CellPos pos);

struct CornerTile {
    TerrainId terrain{};
    int shape = 0;

    bool operator==(const CornerTile&) const = default;
};
using CornerTiles = QVarLengthArray<CornerTile, 4>;

/// The dual-grid tiles, bottom first, centred on the top-left corner of the cell at `point`.
/// Points run from 0 to the map's width and height inclusive. They are drawn beneath the layer's
/// other cells, and their variants are picked by `point`.
CornerTiles cornerTilesAt(const Map& map, const CellGrid& cells, CellPos point);

/// The same from the four cells around a point, in the order of `autotile::quarters`.
CornerTiles cornerTilesOf(const Tileset& tileset, const std::array<Cell, 4>& around);

/// The cell that the dual grid sees at `pos`: a joined outside continues the nearest cell.
Cell dualGridCell(const Map& map, const CellGrid& cells, CellPos pos);

} // namespace tilewright
