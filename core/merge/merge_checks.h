#pragma once

#include "core/merge/three_way.h"

namespace tilewright {

/// Sees to what two edits can break together though neither does alone. Groups get their members
/// behind them again. It is a conflict if one branch removed what the other has come to need, and a
/// failure if no file could hold the result.
[[nodiscard]] Result<void> checkMerged(Map& merged, const Versions<Map>& maps, ThreeWay& merging);

} // namespace tilewright
