#pragma once

#include "core/merge/three_way.h"

// Two branches give the same ids to what they add. Theirs gets new ones before the two are merged.

namespace tilewright {

/// Gives what was renumbered, as "“Snow” is now terrain 3." Fails when the ids have run out.
[[nodiscard]] Result<QStringList> renumberClashes(Versions<Tileset>& tilesets);
/// Layers and objects too. A tileset that lies in a file of its own is left alone.
[[nodiscard]] Result<void> renumberClashes(Versions<Map>& maps);

} // namespace tilewright
