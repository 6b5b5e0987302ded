#pragma once

#include "core/model/map.h"

class QPainter;

namespace tilewright {

class MapSession;

/// Its class's or its layer's. Without either, objects of one class share a colour.
QColor markerColourOf(const Tileset& tileset, const MapObject& object, const ObjectLayer& layer);

/// Outlines and names of the objects on all visible layers. The painter works in widget pixels.
void paintObjectMarkers(QPainter& painter, const MapSession& session, const Map& map,
                        bool withNames);

} // namespace tilewright
