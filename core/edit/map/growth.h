#pragma once

#include "core/model/map.h"

namespace tilewright {

/// A map that grows is empty beyond its edges, so its terrains get their borders there.
void setGrows(Map& map, bool grows);

/// The bounds, in its present cells, that a map takes to hold `area`. It grows in steps, as far as
/// the size limit and its neighbours in a world allow. One that has edges, or wraps, keeps them.
CellRect boundsToHold(const Map& map, CellRect area);

/// Gives the map `boundsToHold`, and returns how far that has moved its contents. Nothing on it
/// looks different, and games know everything by the same coordinates.
CellPos growToHold(Map& map, CellRect area);

/// A pixel that stays with the contents of a map that grows.
inline QPointF fixedPixelOf(const Map& map) {
    return map.lattice().centreOf(map.chanceOrigin);
}

} // namespace tilewright
