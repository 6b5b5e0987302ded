#pragma once

#include "core/model/map.h"

namespace tilewright {

/// For a game, which knows no types: each owner has the values that its class and its tile give.
Map withEffectiveValues(Map map);

} // namespace tilewright
