#pragma once

#include "core/formats/rpgmaker/origin.h"

namespace tilewright::rpgmaker {

/// Adds a grid layer for each tile plane, the shadows and the regions, in the order in which the
/// game draws them. Values that `map.tileset` cannot draw go to `origin.blankValues`.
[[nodiscard]] Result<void> addPlaneLayers(Map& map, const MapRecord& record, Origin& origin,
                                          const QString& file);

/// Puts the map's cells in `record`, which holds the origin's and has the origin's size.
/// Refuses cells that the maker has no ID for.
[[nodiscard]] Result<void> storePlanes(MapRecord& record, const Map& map, const Origin& origin,
                                       const QString& file);

/// Refuses those of a grid layer's cells that the map's maker has no ID for.
[[nodiscard]] Result<void> checkCells(const Map& map, const Layer& layer, const CellSet& cells);

/// Writes the map's shadow and region layers, and keeps the bits that are neither.
void storeMarkers(MapRecord& record, const Map& map, Maker maker);

} // namespace tilewright::rpgmaker
