#pragma once

#include "core/model/map_object.h"

namespace tilewright {

/// Part of what a tile blocks.
struct CollisionShape {
    /// In the pixels of the tile as its sheet has it, from the top left. Any shape of an object
    /// will do, as in Tiled.
    MapObject outline;
    /// It blocks only what comes from above.
    bool oneWay = false;
    /// One of `Tileset::physicsLayers`, or empty for the usual one.
    QString physicsLayer;

    bool operator==(const CollisionShape&) const = default;
};

using Collision = QList<CollisionShape>;

/// What one of a terrain's shapes blocks, whichever variant and frame it shows.
struct ShapeCollision {
    int shape = 0;
    Collision collision;

    bool operator==(const ShapeCollision&) const = default;
};

} // namespace tilewright
