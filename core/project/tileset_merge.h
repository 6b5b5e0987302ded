#pragma once

#include "core/model/tileset.h"

namespace tilewright {

/// `ours`, with the changes that lead from `base` to `theirs`. Terrains, sheets and types are
/// merged one by one; where both changed the same one, theirs stands. The result keeps `ours.file`.
Tileset mergeTilesets(const Tileset& ours, const Tileset& base, const Tileset& theirs);

} // namespace tilewright
