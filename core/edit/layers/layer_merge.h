#pragma once

#include "core/model/map.h"

namespace tilewright {

/// Whether the next layer down holds the same kind of content: cells of one role, or objects.
bool hasLayerToMergeInto(const Map& map, LayerId layer);

/// Puts the layer's cells or objects on the one below, which keeps its own settings, and removes
/// it. Borders are resolved. Fails with the reason, and changes nothing, if either is locked or
/// hidden or a rule layer, or if their cells do not line up.
[[nodiscard]] Result<void> mergeDown(Map& map, LayerId layer);

} // namespace tilewright
