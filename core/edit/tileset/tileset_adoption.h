#pragma once

#include "core/model/map.h"

#include <map>

namespace tilewright {

/// From one map's terrain and sheet numbers to another's.
struct Renumbering {
    std::map<TerrainId, TerrainId> terrains;
    std::map<SheetId, SheetId> sheets;

    /// Empty for a cell whose terrain or sheet has no counterpart.
    Cell of(Cell cell) const;
};

/// Finds in `map`, or adds to it, each terrain and sheet that `source` is painted with.
/// Those with the same pictures count as the same. Joins are kept where both sides are present.
[[nodiscard]] Result<Renumbering> adoptTileset(Map& map, const Map& source);

/// Adds all of a tileset from elsewhere: its sheets, terrains and transition sets. What the map
/// already has is not added twice. On failure the map is as it was.
[[nodiscard]] Result<Renumbering> addTileset(Map& map, const Tileset& source);

} // namespace tilewright
