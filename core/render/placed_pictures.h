#pragma once

#include "core/art/tile_atlas.h"
#include "core/render/animation_clock.h"

class QPainter;

namespace tilewright {

// Pictures that do not follow the grid. The painter works in the layer's pixels, and `exposed`
// is the part of them that is wanted.

/// Holds all that is drawn of a tile object. Empty for any other.
QRectF pictureBoundsOf(const MapObject& object, const Tileset& tileset);
void paintTileObjects(QPainter& painter, const QRectF& exposed, const ObjectLayer& layer,
                      const Tileset& tileset, const TileAtlas& atlas, QRgb tint,
                      AnimationClock& clock);
void paintImageLayer(QPainter& painter, const QRectF& exposed, const ImageLayer& layer,
                     const QImage& picture);

} // namespace tilewright
