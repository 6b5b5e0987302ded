#pragma once

#include "core/merge/three_way.h"

namespace tilewright {

/// Merges cell by cell and object by object. What both branches added is all kept, and paint
/// follows the other branch's resizes and shifts. The result is always a map that a file can hold.
Map mergeMaps(ThreeWay& merging, const Versions<Map>& maps);

} // namespace tilewright
