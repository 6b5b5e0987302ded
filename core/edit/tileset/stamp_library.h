#pragma once

#include "core/edit/cells/cell_block.h"

namespace tilewright {

// Stamps are known by their cells, so the same one is never kept twice.

/// The places in `Tileset::stamps` of those that are kept, in the order given.
QList<int> placesOfStamps(const Tileset& tileset, const QList<CellBlock>& stamps);

/// Adds those that are not kept yet, with numbered names. A `key` other than 0 then recalls just
/// these. After a failure the tileset is as it was.
[[nodiscard]] Result<void> keepStamps(Tileset& tileset, const QList<CellBlock>& stamps, int key);
void removeStamps(Tileset& tileset, QList<int> places);

QList<CellBlock> stampsUnderKey(const Tileset& tileset, int key);

bool hasTerrain(const NamedStamp& stamp);

} // namespace tilewright
