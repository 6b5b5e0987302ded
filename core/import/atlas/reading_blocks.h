#pragma once

#include "core/import/atlas/finder/finder.h"
#include "core/import/atlas/found_terrain.h"

namespace tilewright {

/// A reading in the family that it needs, and in a built-in layout if its tiles lie so.
FoundTerrain terrainOfReading(const TileLooks& looks, const Reading& reading);

/// The tiles of a terrain's first frame as the finder would read them.
Pieces piecesOfTerrain(const FoundTerrain& terrain);

/// Joins terrains that follow one another as the frames of one. `frames` says how many make a
/// terrain; without it, three or more that look nearly the same do. The image is
/// `Format_ARGB32_Premultiplied`.
QList<FoundTerrain> joinFrames(QList<FoundTerrain> terrains, const QImage& image,
                               const SheetGrid& grid, std::optional<int> frames);

} // namespace tilewright
