#pragma once

#include "core/merge/three_way.h"

namespace tilewright {

/// The result is always one that a file can hold, and keeps `ours.file`.
Tileset mergeTilesets(ThreeWay& merging, Versions<Tileset> tilesets);

/// `ours`, with the changes that lead from `base` to `theirs`. Where both changed the same thing,
/// theirs stands.
Tileset mergeTilesets(const Tileset& ours, const Tileset& base, const Tileset& theirs);

} // namespace tilewright
