#pragma once

#include "core/model/map.h"

namespace tilewright {

/// About how much memory `own` holds that it does not share with `other`.
/// It costs what was edited, not what the map holds, when one derives from the other.
std::size_t unsharedBytes(const Map& own, const Map& other);

} // namespace tilewright
