#pragma once

#include "core/formats/features.h"
#include "core/model/map.h"

namespace tilewright {

/// For a game, which knows no types: each owner has the values that its class and its tile give.
Map withEffectiveValues(Map map);
/// For a format that writes out the definitions of types: their names, if the map defines them all.
Features heldThroughTypes(const Map& map, const QString& path);

} // namespace tilewright
