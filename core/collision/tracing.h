#pragma once

#include "core/art/tile_atlas.h"

namespace tilewright {

// All results are in the pixels of the art, as the model stores them.

/// Simple outlines around what is opaque, without specks and thin tufts.
Collision traceOpaque(const QImage& picture);
/// The same for each of a terrain's shapes. Where two can be neighbours, their outlines meet.
QList<ShapeCollision> traceOpaque(const Terrain& terrain, const TileAtlas& atlas);

Collision traceInset(QSize tile, int inset);
/// Each shape but for `inset` pixels along the terrain's border.
QList<ShapeCollision> traceInset(const Terrain& terrain, const TileAtlas& atlas, int inset);

} // namespace tilewright
