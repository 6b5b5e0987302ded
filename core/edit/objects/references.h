#pragma once

#include "core/model/value_walk.h"

#include <map>

namespace tilewright {

/// From objects to those that take their place. Id 0 stands for none.
using ObjectRenumbering = std::map<ObjectId, ObjectId>;

/// Points each reference to one of those objects at its successor. `renumbering` must outlive it.
ValueChange followingReferences(const ObjectRenumbering& renumbering);

/// The objects that the map's values refer to, other than its tileset's. Null for those it lacks.
std::map<ObjectId, const MapObject*> referredObjects(const Map& map);

/// Empties the references to objects that `before` had and `map` no longer has.
void dropLostReferences(Map& map, const Map& before);

} // namespace tilewright
