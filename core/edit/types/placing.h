#pragma once

#include "core/model/map.h"

namespace tilewright {

/// Adds an object to an object layer. When its type's limit is reached, the last one of the type
/// on a layer that is not locked comes here instead, with its id and values. Id 0 if there is none.
ObjectId placeObjectOfType(Map& map, LayerId layer, const MapObject& fresh);

} // namespace tilewright
