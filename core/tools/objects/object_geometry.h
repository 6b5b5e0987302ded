#pragma once

#include "core/model/map.h"

#include <QPainterPath>

namespace tilewright {

// All in the pixels of the object's layer.

bool hasCorners(const MapObject& object);
QPainterPath outlineOf(const MapObject& object);

/// The visible object at a point. Of several the smallest wins, so that none is out of reach.
const MapObject* objectAt(const QList<MapObject>& objects, QPointF point, double tolerance);

/// Where an object can be taken hold of: a polygon's corners, or eight points around its box.
QPolygonF handlesOf(const MapObject& object);
/// Moves one of those, leaving the opposite side in place.
void dragHandle(MapObject& object, int handle, QPointF to, bool keepProportions);

/// Adds a corner on the side that `point` is near to. False if there is none.
bool insertCorner(MapObject& object, QPointF point, double tolerance);
/// False if too few would be left.
bool removeCorner(MapObject& object, int corner);

/// The nearest grid corner, or the nearest whole pixel.
QPointF snapped(QPointF point, QSize tileSize, bool toGrid);

} // namespace tilewright
