#pragma once

#include "terrain_sheet.h"

namespace art {

// side_on_tiles.cpp
TerrainArt earthTerrain();
/// Slopes, platforms, a key and scenery.
QImage drawSideOnSheet();
QImage drawLockedDoor();

// backdrops.cpp: each repeats from left to right.
QImage drawSky();
QImage drawMountains();
QImage drawWoods();

// hero.cpp
enum class Facing { Right, Front, Back };
/// Pose 0 stands, 1 to 4 walk and 5 jumps.
Canvas hero(Facing facing, int pose);
QImage drawHeroSheet();

} // namespace art
