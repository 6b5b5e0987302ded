#pragma once

#include "core/grid/cell_set.h"
#include "core/model/map.h"

namespace tilewright {

// A transition set's colour is painted and chosen like any terrain, but cells store plain tiles.
// `cells` must lie inside the map.

/// Whether this is a terrain cell whose terrain is a set's colour. No layer holds such a cell.
bool isSetColor(const Tileset& tileset, Cell kind);

// These three give the cells that they may have changed.

CellSet paintSetColor(const Map& map, CellGrid& grid, CellSet cells, TerrainId color);

/// Turns one colour into another of the same set, wherever it shows in `area`, to the last corner.
/// Unset, with nothing done, unless both are colours of one set.
std::optional<CellSet> replaceSetColor(const Map& map, CellGrid& grid, const CellSet& area,
                                       TerrainId color, Cell replacement);

/// Empties the cells, and gives the tiles of sets around them the borders that they then need.
CellSet eraseWithSetBorders(const Map& map, CellGrid& grid, const CellSet& cells);

/// What a cell counts as when it is picked or filled: for a tile of a set the colour that it has
/// most of, as a terrain cell, and otherwise `Cell::kind`.
Cell paintedKind(const Tileset& tileset, Cell cell);
/// The same, by the colour nearest to a point of the cell, from (0, 0) to (1, 1).
Cell paintedKindAt(const Tileset& tileset, Cell cell, QPointF point);

/// The cells of `area` that were painted with `kind`. For a colour that fills its cells, those are
/// the ones that it covers wholly, so that painting them again moves no border.
CellSet cellsPaintedWith(const Tileset& tileset, const CellGrid& grid, const CellSet& area,
                         Cell kind);

} // namespace tilewright
