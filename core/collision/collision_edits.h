#pragma once

#include "core/art/tile_atlas.h"

namespace tilewright {

// A `tile` here is a plain tile or one of a terrain's shapes that the tileset has, and shapes are
// in the pixels of its art.

QSize artSizeOf(Cell tile, const Tileset& tileset, const TileAtlas& atlas);
/// What it blocks, with `solid` spelt out as boxes.
Collision editableCollisionOf(Cell tile, const Tileset& tileset, const TileAtlas& atlas);
/// Numbers new shapes. A plain box over the whole of a plain tile is stored as `solid`.
void setCollision(Tileset& tileset, Cell tile, Collision collision, const TileAtlas& atlas);
/// Gives an id to each shape that has none of its own.
void numberShapes(Collision& collision);
/// For a terrain whose art or family has changed. Its shapes are scaled to the new art; another
/// family's tiles have no counterparts, so it is solid instead.
void carryCollision(Terrain& terrain, Family formerFamily, QSize formerTileSize);
Collision resized(Collision collision, QSize from, QSize to);

void setAnimation(Tileset& tileset, TileRef tile, const QList<TileFrame>& frames);

/// With the usual one they fill the 32 bits that engines have.
inline constexpr int mostPhysicsLayers = 31;
/// The shapes follow. An empty `to` removes the layer and leaves them on the usual one.
void renamePhysicsLayer(Tileset& tileset, const QString& from, const QString& to);

} // namespace tilewright
