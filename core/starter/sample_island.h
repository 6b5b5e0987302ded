#pragma once

#include "core/model/map.h"

namespace tilewright {

/// The map of the first start: a village on an island, drawn with the built-in art.
Map sampleIsland();

} // namespace tilewright
