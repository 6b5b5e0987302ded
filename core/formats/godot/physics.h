#pragma once

#include "core/collision/outlines.h"
#include "core/formats/godot/scene.h"

namespace tilewright::godot {

/// Godot has 32 layers, and the first is the usual one.
inline constexpr int mostNamedPhysicsLayers = 31;

/// 0 for the usual one. Its bit is the one with this number.
int physicsIndexOf(const Tileset& tileset, const QString& physicsLayer);

/// Godot's tiles take filled polygons only, so each stretch of a line becomes a thin one.
QList<QPolygonF> filledPolygonsOf(const MapObject& outline);

/// Adds a static body for each physics layer.
void addBodies(Scene& scene, Node& parent, const Collision& shapes, const Tileset& tileset);
/// Filling outlines that have holes or very many corners would bring seams back, so those may be
/// left hollow. One-way outlines are always filled.
void addMergedBodies(Scene& scene, Node& parent, const QList<Outlines>& merged, bool mayBeHollow,
                     const Tileset& tileset);

} // namespace tilewright::godot
