#pragma once

#include "core/grid/lattice.h"
#include "core/model/map_object.h"

namespace tilewright {

/// From the ground as seen from above, with the first cell's corner at (0, 0), to the picture.
/// An isometric cell is a square of the tile's height there, as in Tiled. Only isometric and
/// oblique grids are drawn aslant; on others this changes nothing.
QTransform groundToPixels(const Lattice& lattice);

/// Makes a rectangle, ellipse or capsule lie on that ground. Its size is then measured there.
/// Pictures and texts stand upright, and other shapes have no sides to slant.
void layOnGround(MapObject& object, const Lattice& lattice);

} // namespace tilewright
