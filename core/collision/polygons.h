#pragma once

#include "core/model/collision.h"

namespace tilewright {

/// A box in a tile's pixels.
CollisionShape boxShape(const QRectF& box);
CollisionShape polygonShape(const QPolygonF& corners);

/// Points, texts and shapes of no size block nothing. A polyline blocks without having an inside.
bool hasArea(const MapObject& outline);
/// Its corners with position and rotation applied, the first not repeated. Curves become short
/// lines, and closed shapes run clockwise on the screen. Empty if it blocks nothing.
QPolygonF polygonOf(const MapObject& outline);
/// Boxes, ellipses and capsules stay so unless they are rotated or `transform` turns them askew.
MapObject transformed(MapObject outline, const QTransform& transform);

/// Positive for one that runs clockwise on the screen.
double signedArea(const QPolygonF& polygon);
/// Convex polygons that fill a simple one, for engines that take no others.
QList<QPolygonF> convexParts(const QPolygonF& polygon);

} // namespace tilewright
