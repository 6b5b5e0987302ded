#pragma once

#include "terrain_sheet.h"

namespace art {

// ground_terrains.cpp
TerrainArt grassTerrain();
TerrainArt dirtTerrain();
TerrainArt sandTerrain();
TerrainArt fieldTerrain();
TerrainArt hedgeTerrain();

// water_terrains.cpp
TerrainArt waterTerrain();
TerrainArt deepWaterTerrain();

// stone_terrains.cpp
TerrainArt pathTerrain();
TerrainArt cliffTerrain();
TerrainArt wallTerrain();
TerrainArt floorTerrain();

/// The grass texture without a border, which also tops cliffs.
int grassShade(int x, int y);

} // namespace art
