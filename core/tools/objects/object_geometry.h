#pragma once

#include "core/model/map.h"

#include <QPainterPath>

namespace tilewright {

// All in the pixels of the object's layer.

bool hasCorners(const MapObject& object);
QPainterPath outlineOf(const MapObject& object);
/// The same on screen, where an object without a size is a circle of this radius.
QPainterPath seenOutlineOf(const MapObject& object, const QTransform& layerToWidget, double radius);

/// How near counts as touching, in the screen's pixels.
inline constexpr double touchingDistance = 6;
bool isHit(const MapObject& object, QPointF point, double tolerance);

/// Where an object can be taken hold of: a polygon's corners, or eight points around its box.
QPolygonF handlesOf(const MapObject& object);
/// Moves one of those, leaving the opposite side in place.
void dragHandle(MapObject& object, int handle, QPointF to, bool keepProportions);

/// From the top of the objects to the handle that rotates them. A lone point has none.
std::optional<QLineF> rotationArmOf(const QList<MapObject>& objects, double zoom);

/// The first corner of the side that is within `tolerance` of a point.
std::optional<int> sideNear(const QPolygonF& corners, bool isClosed, QPointF point,
                            double tolerance);
/// Adds a corner on the side that `point` is near to. False if there is none.
bool insertCorner(MapObject& object, QPointF point, double tolerance);
/// False if too few would be left.
bool removeCorner(MapObject& object, int corner);

/// The nearest grid corner, or the nearest whole pixel.
QPointF snapped(QPointF point, QSize tileSize, bool toGrid);
/// To the nearest corner of a cell of any shape.
QPointF snappedToCorner(QPointF point, const Map& map, bool toGrid);
/// A distance, to the nearest that leads from one cell to another.
QPointF snappedMove(QPointF by, const Map& map, bool toGrid);
/// The middle of the cell, or the nearest whole pixel.
QPointF snappedToMiddle(QPointF point, const Map& map, bool toGrid);

} // namespace tilewright
