#pragma once

#include "core/grid/cell_set.h"
#include "core/model/map.h"

namespace tilewright {

/// The cells of `area` with a tile of a set whose labels differ from a neighbour's of that set.
/// Tiles that are in several sets together need agree in only one.
CellSet misfitCells(const Map& map, const CellGrid& grid, CellRect area);

/// For messages: the name of its terrain, or that it has none.
QString nameOfLabel(const Tileset& tileset, const TransitionSet& set, Label label);

/// Why a cell is one of those, as a sentence for the user. Empty if it is not.
QString misfitReason(const Map& map, const CellGrid& grid, CellPos pos);

} // namespace tilewright
