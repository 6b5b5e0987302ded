#pragma once

#include "core/model/map.h"

namespace tilewright {

// Values name their types, fields and choices. These carry them from the types of `before` to the
// present ones: they take new names and numbers, and new kinds where that loses nothing. What
// cannot follow stays as it is, and is a problem for a person to settle.
// Without types in `before`, as for a map that was closed, former names alone tell what happened.

/// The values of the map, its layers and its objects. Objects also follow their type's look.
void followTypes(Map& map, const Tileset& before);
/// Those of the tileset, the defaults of its types among them.
void followTypes(Tileset& tileset, const Tileset& before);

} // namespace tilewright
