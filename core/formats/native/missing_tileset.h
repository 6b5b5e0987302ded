#pragma once

#include "core/model/map.h"

namespace tilewright::native {

/// For a map whose tileset file is missing: a placeholder for each terrain and sheet that it uses.
/// Each names that file as its image, so it is drawn and reported as any missing art is.
Tileset placeholderTileset(const Map& map);

/// Refuses a missing tileset that has been edited, since there is no file to keep the edits in.
[[nodiscard]] Result<void> checkOnlyPlaceholders(const Tileset& tileset);

} // namespace tilewright::native
