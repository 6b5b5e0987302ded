#pragma once

#include "core/model/map.h"

namespace tilewright {

/// Every corner tile of each of these pairs of colours, whole tiles included, each once.
QList<Labels> cornerTilesOf(const QList<std::pair<Label, Label>>& pairs);
/// The same on edges.
QList<Labels> edgeTilesOf(const QList<std::pair<Label, Label>>& pairs);

inline constexpr int setSheetColumns = 8;

/// Tiles of 16 pixels, a speckled shade for each label and transparent for 0.
QImage setSheetImage(const QList<Labels>& tiles);

/// An empty map with that sheet and one set of its tiles. Label n is the terrain n - 1, named "Cn".
Map mapWithSet(CellSize size, SetKind kind, const QList<Labels>& tiles);

inline Cell colorCell(int label) {
    return Cell::ofTerrain(static_cast<TerrainId>(label - 1));
}

/// What a cell of the first layer shows by the first set. All 0 unless it is one of its tiles.
Labels labelsAt(const Map& map, CellPos pos);

/// How many pairs of neighbours differ at a place that they share. `labelsAt` may give nothing, for
/// a cell that goes with anything.
int countDisagreements(CellSize size,
                       const std::function<std::optional<Labels>(CellPos)>& labelsAt);
/// The same for the first layer, where an empty cell has no colours.
int countDisagreements(const Map& map);

} // namespace tilewright
