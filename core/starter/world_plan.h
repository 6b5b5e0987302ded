#pragma once

#include "core/model/map.h"

namespace tilewright {

/// The cells of the sample world's island, before it is cut into maps.
Map sampleWorldAsOneMap();

} // namespace tilewright
