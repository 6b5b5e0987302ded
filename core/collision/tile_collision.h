#pragma once

#include "core/art/tile_atlas.h"
#include "core/look/shown_tile.h"

namespace tilewright {

/// What a tile blocks, in the pixels of its picture as it is drawn: flipped, and scaled to the
/// map's tiles. A solid tile without shapes gives a box, and one of the dual grid a box for each
/// quarter over its terrain's cells. Tiles of `Stage::Beneath` are not to be asked.
Collision collisionOf(ShownTile tile, const Tileset& tileset, const TileAtlas& atlas);
/// The same from the top left of the tile's place, which differs for tiles of odd sizes.
Collision placedCollisionOf(ShownTile tile, const Tileset& tileset, const TileAtlas& atlas);
/// The same for a tile of this terrain that is drawn at `size`.
Collision collisionOf(ShownTile tile, const Terrain& terrain, QSize size);
/// What a tile object blocks, in its layer's pixels.
Collision collisionOf(const MapObject& object, const Tileset& tileset, const TileAtlas& atlas);

/// The shapes of a picture of `size`, once that is flipped and then stretched to `shown`.
Collision flippedCollision(const Collision& collision, Flips flips, QSize size, QSize shown);
/// A terrain's shapes as they lie in its picture on this grid.
Collision laidOnCell(const Collision& fromAbove, const Lattice& lattice);

/// The size of the pixels that a plain tile's shapes are stored in.
QSize artSizeOf(const TileSheet& sheet, TilePos pos, const TileAtlas& atlas);
/// Null if the shape has none of its own.
const Collision* ownCollisionOf(const Terrain& terrain, int shape);

} // namespace tilewright
