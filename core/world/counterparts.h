#pragma once

#include "core/model/surroundings.h"

namespace tilewright {

/// Whether they are drawn alike, and for terrains called alike too.
bool isSameArt(const Terrain& one, const Terrain& other);
bool isSameArt(const TileSheet& one, const TileSheet& other);

/// Whether a cell means the same in both.
bool numberAlike(const Tileset& one, const Tileset& other);

/// From the numbers of `other` to those of `own`. A copy of an image counts as that image.
Counterparts counterpartsIn(const Tileset& own, const Tileset& other);

/// A cell of `source` in the numbers of `map`, which gets its terrain or sheet if it lacks that.
/// A new terrain keeps its place among those that both have. If they have none in common, it lies
/// `onTop` or else lowest.
[[nodiscard]] Result<Cell> adoptCell(Map& map, const Tileset& source, Cell cell, bool onTop = true);

/// The layer of cells in `other` with the name of this one of `own`. Of several with one name, the
/// second goes with the second. Null if there is none.
const Layer* namesakeIn(const Map& other, const Map& own, const Layer& layer);

} // namespace tilewright
