#pragma once

#include "core/render/animation_clock.h"
#include "core/sheet/tile_atlas.h"

class QPainter;

namespace tilewright {

// Pictures that do not follow the grid. The painter works in the layer's pixels, and `exposed`
// is the part of them that is wanted.

void paintTileObjects(QPainter& painter, const QRectF& exposed, const ObjectLayer& layer,
                      const Tileset& tileset, const TileAtlas& atlas, QRgb tint,
                      AnimationClock& clock);
void paintImageLayer(QPainter& painter, const QRectF& exposed, const ImageLayer& layer,
                     const QImage& picture);

} // namespace tilewright
