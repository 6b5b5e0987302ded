#pragma once

#include "core/art/tile_atlas.h"

#include <QIcon>

namespace tilewright {

/// A picture that fills an icon of any usual size with sharp pixels, and is not tinted when chosen.
QIcon pictureIcon(const QImage& picture);
QIcon shapeIcon(const TileAtlas& atlas, TerrainId terrain, int shape);
/// The terrain's surrounded shape.
QIcon fillIcon(const TileAtlas& atlas, const Terrain& terrain);

} // namespace tilewright
