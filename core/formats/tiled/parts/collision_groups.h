#pragma once

#include "core/model/tileset.h"

namespace tilewright::tiled {

// A tile's collision is its "objectgroup". A shape's properties `one_way` and `physics_layer` say
// what Tiled has no place for.

/// One plain rectangle over a tile of this size only makes it solid. That stays in the element, as
/// do shapes that come from templates or tiles.
void takeCollision(QJsonObject& tile, TileData& data, QSize size, const QString& owner);
void putCollision(QJsonObject& tile, const Collision& shapes, QSize size, const QString& owner);
/// Its own, or a box if it is only solid.
Collision shapesOf(const TileData& data, QSize size);
/// Whether a group's only shape is a rectangle that covers a tile of this size.
bool coversTile(const QJsonValue& group, QSize size);

QJsonObject shapeElement(const CollisionShape& shape, const QString& owner);
/// Gives convex polygons for the shapes that Phaser's Matter physics would get wrong.
Collision forMatter(const Collision& shapes);

/// Those that shapes name, in the order in which they are met.
QStringList physicsLayersNamedIn(const Tileset& tileset);

} // namespace tilewright::tiled
