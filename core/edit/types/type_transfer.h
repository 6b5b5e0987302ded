#pragma once

#include "core/model/map.h"

#include <functional>

namespace tilewright {

// A tileset stands here for the types in it.

/// The types that the layers and objects of `source` need, through other types too, and that
/// `present` has no namesake of.
Tileset typesToBring(const Map& source, const Tileset& present);
/// Each takes the place of its namesake, if there is one.
void addTypes(Tileset& tileset, const Tileset& types);

/// The pictures of object types and of choices. An object type that loses its own becomes a box.
void changeTypePictures(Tileset& tileset, const std::function<Cell(Cell)>& change);
/// Those, and every tile value.
void changeTypeTiles(Tileset& types, const std::function<Cell(Cell)>& change);

} // namespace tilewright
